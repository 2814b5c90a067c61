import { Regions } from '../board/regions';
import type { BoxSide, Square } from '../board/solver-board';
import type { Budget } from '../budget';
import type { SearchContext, SearchResult, SteppedSearch } from '../search';
import { NONE, OWN_FIELDS, SearchTree } from '../transposition-table';
import type { PackingOrder } from './packing-order';
import { MacroMoveScheduler } from './scheduler';
import { ScoredMacroMoves } from './scored-macro-moves';
import { MacroMoveScorer } from './scorer';
import type { SearchStrategy } from './strategy';

/** A field of each position: how many deadlock patterns it has been checked against, or LOST. */
const CHECKED = OWN_FIELDS;
const LOST = -1;

/**
 * Feature space search (FESS; Shoham and Schaeffer, 2020), over macro moves. Distance to the goals is a poor measure
 * when boxes must first be moved away from them. So this search describes a position by a few small counts, its
 * features, and shares its work among the groups of positions with equal counts: any new kind of progress gets
 * attention at once. The scorer measures the features, and the scheduler shares out the work.
 *
 * It drops only positions that are proved lost, so running out of them proves that there is no solution.
 */
export class FeatureSearch implements SteppedSearch {
  readonly tree: SearchTree;
  private readonly scorer: MacroMoveScorer;
  private readonly scheduler: MacroMoveScheduler;
  private readonly scored: ScoredMacroMoves;
  private readonly regions: Regions;

  /** The tree has a budget of its own, because it may be kept after the rest of the attempt has been released. */
  constructor(
    private readonly context: SearchContext,
    packing: PackingOrder,
    strategy: SearchStrategy,
    attemptBudget: Budget,
  ) {
    const { puzzle, boxSet, deadlocks } = context;
    this.tree = new SearchTree(puzzle, boxSet, 1, attemptBudget.subBudget());
    this.scorer = new MacroMoveScorer(
      puzzle,
      packing,
      strategy,
      deadlocks,
      strategy.countsHotspots ? context.hotspots : undefined,
    );
    this.scheduler = new MacroMoveScheduler(strategy.keepsCell, attemptBudget);
    this.scored = new ScoredMacroMoves(attemptBudget);
    this.regions = new Regions(puzzle.board, puzzle.budget);
    for (const keeper of context.reset()) {
      this.tree.addRoot(this.regions.label(boxSet.blocked, keeper));
      this.scheduler.addPosition(NONE, this.scorer.scoreAll(boxSet, this.regions, this.scored), this.scored);
    }
  }

  step(): SearchResult | undefined {
    const { scheduler, tree } = this;
    const { boxSet, deadlocks } = this.context;
    const parent = scheduler.take();
    if (parent === NONE) return 'exhausted';
    const checked = tree.get(parent, CHECKED);
    if (checked === LOST) return undefined;
    const keeper = tree.load(parent);
    const isLost = deadlocks.hasDeadlockPattern(boxSet, keeper, checked);
    tree.set(parent, CHECKED, isLost ? LOST : deadlocks.patterns.count);
    if (isLost) return undefined;
    if (scheduler.needsRefill(parent)) {
      this.regions.label(boxSet.blocked, keeper);
      this.scorer.scoreAll(boxSet, this.regions, this.scored);
      scheduler.refill(parent, this.scored);
    }
    boxSet.move(scheduler.from, scheduler.to >> 2);
    return this.enter(parent, scheduler.from, scheduler.to);
  }

  private enter(parent: number, from: Square, to: BoxSide): SearchResult | undefined {
    const { tree, regions, scored } = this;
    const { puzzle, boxSet, deadlocks } = this.context;
    const keeper = regions.label(boxSet.blocked, puzzle.board.next[to]);
    if (tree.find(keeper) !== NONE || deadlocks.isLost(boxSet, regions, to >> 2)) return undefined;
    const position = tree.insert(keeper);
    tree.link(position, parent, from, to);
    tree.set(position, CHECKED, tree.get(parent, CHECKED));
    puzzle.budget.countPosition();
    const solution = this.context.solutionAt(tree, position, regions);
    if (!solution) this.scheduler.addPosition(parent, this.scorer.scoreAll(boxSet, regions, scored), scored);
    return solution;
  }
}
