import type { Chance } from '../chance';

/** Where the packing order comes from. */
export enum Plan {
  Planner,
  /** The way to the best position of the last attempt from the other end, which this one then aims at. */
  Halfway,
  /** Nowhere, so that the targets are filled in any order. */
  None,
}

/** Which box the planner removes first, and so which target is filled last: by the length of its way to a sink. */
export enum PlanOrder {
  Shortest,
  Longest,
  /** The longest way to its furthest sink, where the other two go to the nearest. */
  Furthest,
}

/** What says which macro moves to try first. */
export enum Guide {
  Policy,
  /** Lines with the fewest macro moves that no advisor recommends go first. */
  Advisors,
  /** The policy, except that what an advisor recommends costs nothing. */
  Both,
}

/** The weight of a feature that is not measured at all. */
export const SKIPPED = -1;

/**
 * The settings of one attempt of the feature search: how it plans a packing order, and how it follows it. They are drawn
 * at random, because a level that defeats one strategy is often easy for the next.
 */
export class SearchStrategy {
  plan: Plan;
  /** In planning, the fewest pushes or pulls that a box must travel to a sink to be removed there. */
  clearance: i32;
  /** The planner removes boxes only at the largest group of sinks, rather than at any. */
  usesLargestSinkGroup: boolean;
  /** The planner may remove any number of boxes at one sink. */
  sharesSinks: boolean;
  order: PlanOrder;
  /** What each feature counts for, where a box out of plan counts 1. Packing too eagerly fails on many levels. */
  packingTenths: i32;
  distanceTenths: i32;
  regionWeight: i32;
  bridgeWeight: i32;
  hotspotWeight: i32;
  /** This one is costly to measure. At 0 it only gives positions cells of their own. */
  obstructedWeight: i32;
  guide: Guide;
  /** What it counts for, in the same units, that the policy finds a macro move half as likely. */
  policyTenths: i32;
  /** How much a position's macro moves all cost more when the policy is unsure between them, from 0 to 2. */
  doubtHalves: i32;
  /** How much of the cost of the way to a position its macro moves take over, unless it is novel. */
  carriedEighths: i32;
  /** What they cost more if it is not novel. */
  staleCost: i32;
  /** Moves only a PI-corral's boxes when there is one. That loses no solution, but can put off a good macro move. */
  prunesPiCorrals: boolean;

  /**
   * `hasLongWays` is for a level whose boxes start far from the goals, as they do from a goal room. A planned order and
   * the advisors help most there. Elsewhere the advisors are worse than the policy alone, and serve only for variety.
   */
  constructor(chance: Chance, hasLongWays: boolean = false) {
    this.plan = chance.percent(hasLongWays ? 75 : 50) ? Plan.Planner : chance.percent(90) ? Plan.Halfway : Plan.None;
    this.clearance = chance.pick<i32>([1, 1, 3, 3, 3, 6, 6]);
    this.usesLargestSinkGroup = chance.percent(20);
    this.sharesSinks = chance.percent(65);
    this.order = chance.pick<PlanOrder>([PlanOrder.Shortest, PlanOrder.Longest, PlanOrder.Furthest]);
    this.packingTenths = chance.pick<i32>(hasLongWays ? [0, 5, 10, 20, 80, 80, 80] : [0, 5, 10, 20, 80]);
    this.distanceTenths = chance.pick<i32>([0, 0, 1, 2, 3]);
    this.regionWeight = chance.pick<i32>([1, 2, 3]);
    this.bridgeWeight = chance.pick<i32>([0, 1, 2]);
    this.hotspotWeight = chance.pick<i32>([0, 0, 1]);
    this.obstructedWeight = chance.pick<i32>([SKIPPED, SKIPPED, 0, 2]);
    this.guide = !chance.percent(hasLongWays ? 70 : 10)
      ? Guide.Policy
      : chance.percent(30)
        ? Guide.Advisors
        : Guide.Both;
    this.policyTenths = chance.pick<i32>([15, 25, 40, 100]);
    this.doubtHalves = chance.pick<i32>([0, 1, 2]);
    this.carriedEighths = chance.pick<i32>([0, 0, 4]);
    this.staleCost = chance.pick<i32>([32, 64, 128]);
    this.prunesPiCorrals = chance.percent(85);
  }
}
