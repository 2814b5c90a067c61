import type { MacroMove } from '../board/macro-moves';
import { Regions } from '../board/regions';
import { type BoxSide, type Square, WALL } from '../board/solver-board';

import type { Budget } from '../budget';
import { ROOT } from '../meeting-table';
import { PairNovelty } from '../novelty';
import type { SearchResult, SteppedSearch } from '../search';
import type { SearchContext } from '../search-context';
import { NONE, OWN_FIELDS, SearchTree } from '../transposition-table';
import { ADVICE_FIRST } from './advice';
import type { PackingOrder } from './packing-order';
import { RecentMoves } from './recent-moves';
import { MacroMoveScheduler } from './scheduler';
import { COST_UNIT, ScoredMacroMoves } from './scored-macro-moves';
import { MacroMoveScorer, PENALTY_UNIT } from './scorer';
import { Guide, type SearchStrategy } from './strategy';

/** A field of each position: how many deadlock patterns it has been checked against, or LOST. */
const CHECKED = OWN_FIELDS;
const LOST = -1;
/** Another field: its record in the meeting table. */
const MEETING = OWN_FIELDS + 1;

/**
 * Feature space search (FESS; Shoham and Schaeffer, 2020), over macro moves. Distance to the goals is a poor measure
 * when boxes must first be moved away from them. So this search describes a position by a few small counts, its
 * features, and shares its work among the groups of positions with equal counts: any new kind of progress gets
 * attention at once. The scorer measures the features, a learned policy and some advisors say which macro moves
 * to try first, and the scheduler shares out the work.
 *
 * It drops only positions that are proved lost, so running out of them proves that there is no solution.
 */
export class FeatureSearch implements SteppedSearch {
  private readonly tree: SearchTree;
  private readonly scorer: MacroMoveScorer;
  private readonly scheduler: MacroMoveScheduler;
  private readonly scored: ScoredMacroMoves;
  private readonly regions: Regions;
  private readonly recent: RecentMoves;
  private readonly novelty: PairNovelty;
  private best: i32 = 0;
  private bestKey: f64 = Infinity;

  constructor(
    private readonly context: SearchContext,
    packing: PackingOrder,
    private readonly strategy: SearchStrategy,
    attemptBudget: Budget,
  ) {
    const puzzle = context.puzzle;
    const boxSet = context.boxSet;
    const recent = new RecentMoves(puzzle.board, attemptBudget);
    const costWeight =
      strategy.guide === Guide.Advisors ? ADVICE_FIRST : (PENALTY_UNIT * strategy.policyTenths) / 10 / COST_UNIT;
    this.recent = recent;
    this.tree = new SearchTree(puzzle, boxSet, 2, attemptBudget);
    this.scorer = new MacroMoveScorer(context, packing, strategy, recent);
    this.scheduler = new MacroMoveScheduler(costWeight, attemptBudget);
    this.scored = new ScoredMacroMoves(attemptBudget);
    this.regions = new Regions(puzzle.board, puzzle.budget);
    this.novelty = new PairNovelty(puzzle.board, attemptBudget);
    const keepers = context.reset();
    for (let index = 0; index < keepers.length; index++) {
      const root = this.tree.addRoot(this.regions.label(boxSet.blocked, keepers[index]));
      this.tree.set(root, MEETING, ROOT);
      context.deadlocks.isLost(boxSet, this.regions, WALL);
      this.file(NONE, root);
    }
  }

  step(): SearchResult | null {
    const scheduler = this.scheduler;
    const boxSet = this.context.boxSet;
    const deadlocks = this.context.deadlocks;
    const parent = scheduler.take();
    if (parent === NONE) return [];
    const checked = this.tree.get(parent, CHECKED);
    if (checked === LOST) return null;
    const keeper = this.tree.load(parent);
    const isLost = deadlocks.hasDeadlockPattern(boxSet, keeper, checked);
    this.tree.set(parent, CHECKED, isLost ? LOST : deadlocks.patterns.count);
    if (isLost) return null;
    if (scheduler.needsRefill(parent)) {
      this.regions.label(boxSet.blocked, keeper);
      deadlocks.isLost(boxSet, this.regions, WALL);
      this.scorer.measure(boxSet, this.regions);
      this.scoreAll(parent);
      scheduler.refill(parent, this.scored);
    }
    boxSet.move(scheduler.from, scheduler.to >> 2);
    return this.enter(parent, scheduler.from, scheduler.to);
  }

  /** The macro moves to the position with the best features so far. */
  bestLine(): MacroMove[] {
    return this.tree.count === 0 ? [] : this.tree.macroMovesAt(this.best);
  }

  private enter(parent: i32, from: Square, to: BoxSide): SearchResult | null {
    const tree = this.tree;
    const puzzle = this.context.puzzle;
    const boxSet = this.context.boxSet;
    const deadlocks = this.context.deadlocks;
    if (deadlocks.hasLostTriple(boxSet, to) || deadlocks.patterns.matchAt(boxSet.blocked, to)) return null;
    const keeper = this.regions.label(boxSet.blocked, puzzle.board.next[to]);
    if (tree.find(keeper) !== NONE || deadlocks.isLost(boxSet, this.regions, to >> 2)) return null;
    const position = tree.insert(keeper);
    tree.link(position, parent, from, to);
    tree.set(position, CHECKED, tree.get(parent, CHECKED));
    puzzle.budget.countPosition();
    const solution = this.context.solutionAt(tree, position, this.regions);
    if (solution) return solution;
    tree.set(
      position,
      MEETING,
      this.context.meetings.record(keeper, tree.get(parent, MEETING), tree.macroMoveTo(position)),
    );
    this.file(parent, position);
    return null;
  }

  /** Gives the scheduler the position that the deadlock tests have just passed. */
  private file(parent: i32, position: i32): void {
    const boxSet = this.context.boxSet;
    const key = this.scorer.measure(boxSet, this.regions);
    if (key < this.bestKey) {
      this.best = position;
      this.bestKey = key;
    }
    const cell = this.scheduler.cellOf(parent, key);
    const carried = this.carriedCost(cell, position);
    this.scoreAll(position);
    this.scheduler.addPosition(cell, carried, this.scored);
  }

  /** What the macro moves of a new position all cost for the way to it. */
  private carriedCost(cell: i32, position: i32): i32 {
    const strategy = this.strategy;
    if (strategy.guide === Guide.Advisors) return this.scheduler.cost;
    const isNovel = this.novelty.add(cell, this.context.boxSet, this.tree.arrivalAt(position));
    return isNovel ? 0 : ((this.scheduler.cost * strategy.carriedEighths) >> 3) + strategy.staleCost;
  }

  private scoreAll(position: i32): void {
    const tree = this.tree;
    this.recent.visit(position, tree.parentOf(position), tree.departureAt(position), tree.arrivalAt(position));
    this.scorer.scoreAll(this.context.boxSet, this.regions, this.scored);
  }
}
