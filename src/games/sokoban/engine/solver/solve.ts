import type { Level, Position } from '../level';
import { countPushes } from '../moves';
import { type Metric, optimize } from '../optimizer/optimize';
import { verify } from '../verify';
import { lurdOf } from './board/macro-moves';
import { Puzzle } from './board/puzzle';
import { Budget, OutOfMemory, Stopped } from './budget';
import { findAny } from './portfolio';
import { findShortest, tryShortest } from './shortest-search';

export interface SolverOptions {
  readonly optimal?: Metric;
  /** Where to start from; the level's own start by default. */
  readonly from?: Position;
  /** Polled every few milliseconds of work, set-up included, with the positions searched so far. True gives up. */
  readonly shouldStop: (positions: number) => boolean;
  /** For the search's tables. The default keeps the whole process under 400 MB. */
  readonly maxBytes?: number;
}

export type SolverAnswer =
  | {
      readonly status: 'solved';
      /** LURD, pushes in upper case, already replayed through the real rules. */
      readonly solution: string;
      readonly optimal: Metric | null;
    }
  | { readonly status: 'unsolvable' }
  | { readonly status: 'gave-up' };

const DEFAULT_BYTES = 200 * 1024 * 1024;

const POSITIONS_PER_PUSH = 100;
/** Shortening walks the whole floor for each position, so a floor with more cells than this gets fewer positions. */
const LARGE_FLOOR = 500;
const SHORTENING_BYTES = 2 * 1024 * 1024;

/**
 * Solves a level, the same way every time. Unless an optimal solution is asked for, it tries the exact search briefly
 * and then turns to the portfolio of faster searches. `unsolvable` and `optimal` are proved. A solution has at least
 * one push, as the rules demand.
 */
export function solve(level: Level, options: SolverOptions): SolverAnswer {
  const { optimal = null, from = level, shouldStop, maxBytes = DEFAULT_BYTES } = options;
  try {
    const budget = Budget.of(shouldStop, maxBytes);
    const puzzle = Puzzle.of(level, from, budget);
    const exact = optimal ? findShortest(puzzle, optimal) : tryShortest(puzzle);
    const result = exact ?? findAny(puzzle);
    if (result === 'exhausted') return { status: 'unsolvable' };
    const here = { ...level, keeper: from.keeper, boxes: from.boxes };
    const found = lurdOf(puzzle, result);
    const solution = optimal === 'moves' ? found : shortenBriefly(here, found, exact ? 'pushes' : 'moves', budget);
    if (!verify(here, solution).solves) throw new Error('The solver made a solution that does not solve.');
    return { status: 'solved', solution, optimal };
  } catch (error) {
    if (error instanceof Stopped || error instanceof OutOfMemory) return { status: 'gave-up' };
    throw error;
  }
}

/**
 * A search's first solution wanders, even one with the fewest pushes, and hints would follow it. A brief run of the
 * optimiser takes out the worst.
 */
function shortenBriefly(level: Level, solution: string, by: Metric, budget: Budget): string {
  const allowance = countPushes(solution) * POSITIONS_PER_PUSH * Math.min(1, LARGE_FLOOR / level.floor.size);
  const shouldStop = (positions: number): boolean => positions > allowance || budget.isStopped();
  return optimize(level, solution, { by, shouldStop, maxBytes: SHORTENING_BYTES }).solution;
}
