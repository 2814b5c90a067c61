import type { Level } from '../level';
import { countPushes } from '../moves';
import { type Metric, optimize } from '../optimizer/optimize';
import type { Budget } from './budget';

const POSITIONS_PER_PUSH = 100;
/** Each position means a walk over the floor, so a floor larger than this gets fewer. */
const LARGE_FLOOR = 500;
const SHORTENING_BYTES = 2 * 1024 * 1024;

/**
 * A search's first solution wanders, even one with the fewest pushes, and hints would follow it. A brief run of the
 * optimiser takes out the worst.
 */
export function shortenBriefly(level: Level, solution: string, by: Metric, budget: Budget): string {
  const allowance = countPushes(solution) * POSITIONS_PER_PUSH * Math.min(1, LARGE_FLOOR / level.floor.size);
  const shouldStop = (positions: number): boolean => positions > allowance || budget.isStopped();
  return optimize(level, solution, { by, shouldStop, maxBytes: SHORTENING_BYTES }).solution;
}
