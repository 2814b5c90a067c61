import { FAR } from '../board/floor';
import { MacroMoveFinder } from '../board/macro-moves';
import type { Regions } from '../board/regions';
import type { BoxSet, BoxSide, Square } from '../board/solver-board';
import { PiCorrals } from '../deadlocks/pi-corrals';
import type { SearchContext } from '../search-context';
import { Advisors } from './advisors';
import { Features } from './features';
import { OutOfPlanSquares, type PackingOrder } from './packing-order';
import { MovePolicy } from './policy';
import type { RecentMoves } from './recent-moves';
import { appendDigit, type ScoredMacroMoves } from './scored-macro-moves';
import { Guide, type SearchStrategy, SKIPPED } from './strategy';

/** What one more in the features' weighted sum adds to a score: the product of the ranges of the lower digits. */
export const PENALTY_UNIT: f64 = 128 * 32;

/** The estimate of what a macro move adds to `distance` is held to this. */
const LONGEST_SETBACK = 40;

/**
 * Scores each macro move of a position by the features of the position that it leads to, and has the policy and the
 * advisors set its cost. These only change the order in which macro moves are tried, and never remove one.
 */
export class MacroMoveScorer {
  private readonly finder: MacroMoveFinder;
  private readonly outOfPlanSquares: OutOfPlanSquares;
  private readonly piCorrals: PiCorrals;
  private readonly policy: MovePolicy;
  private readonly advisors: Advisors;
  private readonly hasPolicy: boolean;
  private readonly hasAdvisors: boolean;
  /** Of the position, of the position without one box, and of the position after a macro move of that box. */
  private readonly now: Features;
  private readonly without: Features = new Features();
  private readonly after: Features = new Features();
  /** By square: the assignment's `costAt`, or -1 until it is needed. */
  private readonly costs: Int32Array;
  /** The part of the weighted sum that is too costly to measure for each macro move, so that they all take it over. */
  private inherited: i32 = 0;

  constructor(
    private readonly context: SearchContext,
    private readonly packing: PackingOrder,
    private readonly strategy: SearchStrategy,
    recent: RecentMoves,
  ) {
    const puzzle = context.puzzle;
    const finder = new MacroMoveFinder(puzzle);
    const now = new Features();
    this.finder = finder;
    this.now = now;
    this.policy = new MovePolicy(context, packing, recent, now, finder);
    const hasPolicy = strategy.guide !== Guide.Advisors;
    this.advisors = new Advisors(puzzle, hasPolicy);
    this.hasPolicy = hasPolicy;
    this.hasAdvisors = strategy.guide !== Guide.Policy;
    this.outOfPlanSquares = new OutOfPlanSquares(puzzle, packing);
    this.costs = new Int32Array(puzzle.board.size);
    this.piCorrals = new PiCorrals(puzzle);
  }

  /** Measures a position, and returns the key of its cell. */
  measure(boxSet: BoxSet, regions: Regions): f64 {
    const now = this.now;
    const deadlocks = this.context.deadlocks;
    const weight = this.strategy.obstructedWeight;
    this.finder.barriers.trace(boxSet);
    this.measureBoxes(boxSet, now);
    now.regions = regions.count;
    now.distance = Math.min(FAR, deadlocks.assignment.boundFor(boxSet, regions.keeper));
    this.costs.fill(-1);
    const obstructed = weight === SKIPPED ? 0 : deadlocks.patternFinder.countObstructed(boxSet, regions.keeper);
    this.inherited = obstructed * weight;
    return appendDigit(this.keyOf(now), obstructed, 32);
  }

  /** Fills `scored`, for the position last measured. */
  scoreAll(boxSet: BoxSet, regions: Regions, scored: ScoredMacroMoves): void {
    const boxes = this.piCorrals.boxes;
    const count = this.strategy.prunesPiCorrals ? this.piCorrals.find(boxSet, regions) : boxSet.copyTo(boxes);
    scored.clear();
    if (this.hasAdvisors) this.advisors.begin(this.packing.nextSquare);
    if (this.hasPolicy) this.policy.notePosition(boxSet, regions);
    for (let index = 0; index < count; index++) {
      const box = boxes[index];
      boxSet.remove(box);
      this.finder.find(boxSet, box, regions.sidesInReach(box), this.context.deadlocks.nearest);
      if (this.finder.count > 0) this.scoreBox(boxSet, regions, box, scored);
      boxSet.add(box);
    }
    if (this.hasPolicy) scored.chargeByRating(this.strategy.doubtHalves);
    if (this.hasAdvisors) this.advisors.applyTo(scored);
  }

  /** The finder's barriers must be those of these boxes. */
  private measureBoxes(boxSet: BoxSet, features: Features): void {
    this.packing.measure(boxSet.blocked);
    features.left = this.packing.left;
    features.outOfPlan = this.outOfPlanSquares.count(boxSet, this.packing.stage);
    features.bridges = this.finder.barriers.bridges;
    features.hotspots = this.context.guidance.hotspots.measure(boxSet);
  }

  /** Scores the macro moves of one box. The caller has removed it from `boxSet`, and run the finder for it. */
  private scoreBox(boxSet: BoxSet, regions: Regions, box: Square, scored: ScoredMacroMoves): void {
    const without = this.without;
    const after = this.after;
    const packing = this.packing;
    const finder = this.finder;
    const hotspots = this.context.guidance.hotspots;
    const distance = this.now.distance;
    this.measureBoxes(boxSet, without);
    without.regions = regions.countWithout(box);
    without.distance = distance - this.costAt(this.context.puzzle.boxSideOf(box, regions.keeper));
    if (this.hasPolicy) this.policy.noteBox(boxSet, regions, box, without);
    for (let index = 0; index < finder.count; index++) {
      const boxSide = finder.destinations[index];
      const to = boxSide >> 2;
      if (this.context.deadlocks.wouldLose(boxSet, boxSide)) continue;
      after.left = packing.leftWith(to);
      after.regions = without.regions - 1 + finder.barriers.piecesAround(to);
      after.outOfPlan =
        after.left === without.left
          ? without.outOfPlan + this.outOfPlanSquares.riskAt(to, packing.stage)
          : this.outOfPlanSquares.count(boxSet, Math.max(-1, packing.lastStage - after.left));
      after.bridges = finder.barriers.bridgesWith(to);
      after.hotspots = hotspots.countWith(to);
      const least = Math.max(0, distance - finder.lengths[index]);
      after.distance = Math.min(distance + LONGEST_SETBACK, Math.max(least, without.distance + this.costAt(boxSide)));
      scored.add(box, boxSide, this.keyOf(after), this.hasPolicy ? this.policy.rate(boxSet, regions, index, after) : 1);
      if (this.hasAdvisors) this.advisors.consider(scored, this.now, after);
    }
    this.context.puzzle.budget.spend(finder.count * (this.hasPolicy ? 17 : 7));
  }

  private costAt(boxSide: BoxSide): i32 {
    if (this.costs[boxSide >> 2] < 0) this.costs[boxSide >> 2] = this.context.deadlocks.assignment.costAt(boxSide);
    return this.costs[boxSide >> 2];
  }

  /** The features as one number: their weighted sum first, then the placements left, then the regions. */
  private keyOf(features: Features): f64 {
    const strategy = this.strategy;
    const tenths: f64 = strategy.packingTenths * features.left + strategy.distanceTenths * features.distance;
    const penalty =
      this.inherited +
      features.outOfPlan +
      strategy.hotspotWeight * features.hotspots +
      strategy.regionWeight * features.regions +
      strategy.bridgeWeight * features.bridges;
    return appendDigit(appendDigit(Math.ceil(tenths / 10) + penalty, features.left, 128), features.regions, 32);
  }
}
