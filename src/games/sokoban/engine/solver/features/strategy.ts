import type { Random } from '../../../../../core/random';

/** The settings of one attempt of the feature search: how it plans a packing order, and how it follows it. */
export interface SearchStrategy {
  /** In planning, the fewest pushes or pulls that a box must travel to a sink to be removed there. */
  readonly clearance: number;
  /** The planner removes boxes only at the largest group of sinks, rather than at any. */
  readonly usesLargestSinkGroup: boolean;
  /** The planner may remove any number of boxes at one sink. */
  readonly sharesSinks: boolean;
  /**
   * Which box the planner removes first, and so which target is filled last: the box with the shortest or the longest
   * way to its nearest sink, or with the longest way to its furthest.
   */
  readonly order: 'shortest' | 'longest' | 'furthest';
  /**
   * How much one placement still to be made counts against one box in the way. Packing too eagerly fails on many
   * levels.
   */
  readonly packingWeight: number;
  /** What to prefer between equal positions: boxes far from the targets, a short macro move, or chance. */
  readonly tieBreak: 'far' | 'short' | 'chance';
  readonly countsHotspots: boolean;
  /** Positions that differ in how many boxes are in each other's way get cells of their own. */
  readonly countsObstructed: boolean;
  /** A position that is worse than its parent stays in the parent's cell, so that a brief setback costs it no turns. */
  readonly keepsCell: boolean;
  /** Moves only a PI-corral's boxes when there is one. That loses no solution, but can put off a good macro move. */
  readonly prunesPiCorrals: boolean;
  readonly seed: number;
}

/** A level that defeats one strategy is often easy for the next, so many short attempts beat one long one. */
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
