import { BoxMotion } from '../../src/games/sokoban/engine/solver/board/floor';
import { MacroMove } from '../../src/games/sokoban/engine/solver/board/macro-moves';
import { Reach, Regions } from '../../src/games/sokoban/engine/solver/board/regions';
import { WALL } from '../../src/games/sokoban/engine/solver/board/solver-board';
import type { Chance } from '../../src/games/sokoban/engine/solver/chance';
import { packingOrderFor } from '../../src/games/sokoban/engine/solver/features/attempt';
import { Network, Subject } from '../../src/games/sokoban/engine/solver/features/network';
import { RecentMoves } from '../../src/games/sokoban/engine/solver/features/recent-moves';
import { ScoredMacroMoves } from '../../src/games/sokoban/engine/solver/features/scored-macro-moves';
import { MacroMoveScorer } from '../../src/games/sokoban/engine/solver/features/scorer';
import { Guide, Plan, SearchStrategy, SKIPPED } from '../../src/games/sokoban/engine/solver/features/strategy';
import type { SearchContext } from '../../src/games/sokoban/engine/solver/search-context';
import { NONE } from '../../src/games/sokoban/engine/solver/transposition-table';
import type { Solution } from './solution';

/** Longer solutions give only a stretch of this many positions, so that they do not outweigh the others. */
const LONGEST_STRETCH = 60;
/** Positions with more macro moves than this are thinned out, since they take long to learn from. */
const MANY_MOVES = 120;
const PLANNING_WORK = 400_000;

/** One position of a solution, as the network's rows. Each list has the same number of rows for every box or move. */
export interface Example {
  readonly position: Uint16Array;
  readonly boxes: Uint16Array;
  readonly moves: Uint16Array;
  /** For each macro move, the number of its box. */
  readonly boxOf: Uint16Array;
  /** The macro move that the solution made, and then those that would have done as well. */
  readonly right: readonly number[];
}

/** Keeps the traits that the policy notes, and rates nothing. */
export class RecordingNetwork extends Network {
  /** How many rows of weights the traits have in all. */
  rowCount = 0;
  /** How many traits a box has. */
  perBox = 0;
  private noted: number[][] = [];
  private boxOf: number[] = [];
  private boxes = 0;

  override end(subject: Subject) {
    if (subject === Subject.Position) [this.noted, this.boxOf, this.boxes] = [[[], [], []], [], 0];
    if (subject === Subject.Box) [this.boxes, this.perBox] = [this.boxes + 1, this.count];
    if (subject === Subject.MacroMove) this.boxOf.push(this.boxes - 1);
    for (let index = 0; index < this.count; index++) this.noted[subject].push(this.rows[index]);
    this.rowCount = Math.max(this.rowCount, this.nextRow);
    this.count = 0;
    super.end(subject);
  }

  example(right: readonly number[]): Example {
    const [position, boxes, moves, boxOf] = [...this.noted, this.boxOf].map((list) => Uint16Array.from(list));
    return { position, boxes, moves, boxOf, right };
  }
}

/** The last macro moves of a solution, as a search from the other end would have reported them. */
function lineFrom({ moves, puzzle }: Solution, first: number) {
  if (puzzle.motion === BoxMotion.Push) return moves.slice(first);
  return moves
    .slice(first)
    .reverse()
    .map(({ from, to }) => new MacroMove(to, from, WALL));
}

/** What the policy would see along a solution, under each kind of plan. */
export function examplesOf(context: SearchContext, solution: Solution, network: RecordingNetwork, chance: Chance) {
  const { puzzle, boxSet, deadlocks } = context;
  const { board, budget } = puzzle;
  const { moves } = solution;
  const [regions, reach] = [new Regions(board, budget), new Reach(board, budget)];
  const scored = new ScoredMacroMoves(budget);
  const alternatives = solution.alternatives();
  const examples: Example[] = [];

  const numberOf = ({ from, to, keeper }: MacroMove) =>
    scored.froms.slice(0, scored.count).findIndex((box, choice) => {
      if (box !== from || scored.tos[choice] >> 2 !== to) return false;
      boxSet.move(from, to);
      reach.explore(boxSet.blocked, board.next[scored.tos[choice]]);
      boxSet.move(to, from);
      return reach.has(keeper);
    });

  context.guidance.network = network;
  for (const plan of [chance.percent(85) ? Plan.Planner : Plan.None, Plan.Halfway]) {
    const end = plan === Plan.Halfway ? Math.ceil((moves.length * (30 + chance.below(65))) / 100) : moves.length;
    const start = chance.below(Math.max(1, end - LONGEST_STRETCH));
    const strategy = Object.assign(new SearchStrategy(chance), {
      plan,
      guide: Guide.Policy,
      obstructedWeight: SKIPPED,
      prunesPiCorrals: false,
    });
    context.opposite.bestLine = lineFrom(solution, end);
    const recent = new RecentMoves(board, budget);
    const scorer = new MacroMoveScorer(
      context,
      packingOrderFor(context, strategy, budget, PLANNING_WORK),
      strategy,
      recent,
    );
    for (let index = start; index < Math.min(end, start + LONGEST_STRETCH); index++) {
      solution.load(boxSet, index);
      regions.label(boxSet.blocked, solution.keeperBefore(index));
      deadlocks.isLostByStuckBoxes(boxSet, regions, WALL);
      if (index === start) recent.visit(0, NONE, WALL, WALL);
      else recent.visit(index - start, index - start - 1, moves[index - 1].from, moves[index - 1].to);
      scorer.measure(boxSet, regions);
      scorer.scoreAll(boxSet, regions, scored);
      const [made, ...others] = [moves[index], ...alternatives[index]].map(numberOf);
      if (made >= 0 && scored.count > 1 && chance.below(scored.count) < MANY_MOVES)
        examples.push(network.example([...new Set([made, ...others.filter((other) => other >= 0)])]));
    }
  }
  return examples;
}
