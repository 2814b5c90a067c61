import type { Random } from '../../../../../core/random';

/** One way of making a plan and following it. */
export interface SearchStrategy {
  /** In planning, the shortest haul after which a box counts as being out of the way. */
  readonly clearance: number;
  /** Boxes leave only by way of the largest group of exits, rather than by any. */
  readonly usesLargestSinkGroup: boolean;
  /** Any number of boxes may leave by one exit. */
  readonly sharesSinks: boolean;
  /** Of the boxes that can leave, which is to be placed last: by the haul to its nearest exit, or to its furthest. */
  readonly order: 'shortest' | 'longest' | 'furthest';
  /** How much one placement of the plan counts against one box in the way. Packing too eagerly loses many levels. */
  readonly packingWeight: number;
  /** Between equal positions: boxes far from the targets, a short haul, or chance. */
  readonly tieBreak: 'far' | 'short' | 'chance';
  readonly countsHotspots: boolean;
  /** Positions that differ in how many boxes are in each other's way get cells of their own. */
  readonly countsObstructed: boolean;
  /** A line that gets worse for a while stays in the best cell that it has reached, and keeps that cell's turns. */
  readonly keepsCell: boolean;
  /** Moves only the urgent boxes when there are some. That loses no solution, but it can hide a good haul for a while. */
  readonly prunesPiCorrals: boolean;
  readonly seed: number;
}

/** A level that defeats one style is often easy for the next, so many short attempts beat one long one. */
export function randomStrategy(random: Random): SearchStrategy {
  const toss = (): boolean => random.below(2) === 0;
  const mostly = (): boolean => random.below(4) !== 0;
  return {
    clearance: random.pick([1, 1, 3, 3, 3, 3, 6, 6, 6, 6, 6, Infinity]),
    usesLargestSinkGroup: toss(),
    sharesSinks: toss(),
    order: random.pick(['shortest', 'longest', 'longest', 'furthest', 'furthest']),
    packingWeight: random.pick([0, 0.5, 1, 1, 1, 2, 8]),
    tieBreak: random.pick(['far', 'short', 'chance', 'chance']),
    countsHotspots: mostly(),
    countsObstructed: toss(),
    keepsCell: mostly(),
    prunesPiCorrals: mostly(),
    seed: random.below(2 ** 31),
  };
}
