import type { MacroMove } from './board/macro-moves';
import type { Puzzle } from './board/puzzle';
import { KEEPER_REGION, Reach, type Regions } from './board/regions';
import { BoxSet, type Square } from './board/solver-board';
import type { Budget } from './budget';
import { DeadlockDetector } from './deadlocks/detector';
import { Hotspots } from './features/hotspots';
import { NONE, type SearchTree } from './transposition-table';

/** The trees of this many finished attempts are kept, for searches from the other end to meet. */
const KEPT_TREES = 6;

/** `exhausted` is a proof that there is no solution. */
export type SearchResult = readonly MacroMove[] | 'exhausted';

/** A search that can be run a little at a time, so that several can take turns. */
export interface SteppedSearch {
  /** Looks at one more position. Undefined until there is a result. */
  step(): SearchResult | undefined;
}

/** Steps a search until it has a result or has done this much more work. */
export function runSearch(search: SteppedSearch, budget: Budget, work: number): SearchResult | undefined {
  let result: SearchResult | undefined;
  for (const end = budget.work + work; !result && budget.work < end;) result = search.step();
  return result;
}

/**
 * What the searches in one direction share: pushing from the start, or pulling from the solved position. Making one
 * makes its `opposite` too. A search has a solution as soon as it reaches a position in one of the opposite's trees.
 */
export class SearchContext {
  readonly deadlocks: DeadlockDetector;
  /** The same object in both directions, so that each can look up its current position in the other's trees. */
  readonly boxSet: BoxSet;
  /** The positions that this direction's searches have reached. */
  private readonly trees: SearchTree[] = [];
  private readonly temporary: SearchTree[] = [];
  readonly opposite: SearchContext;
  private knownHotspots: Hotspots | undefined;

  constructor(
    readonly puzzle: Puzzle,
    opposite?: SearchContext,
  ) {
    this.deadlocks = new DeadlockDetector(puzzle);
    this.boxSet = opposite?.boxSet ?? new BoxSet(puzzle.board, puzzle.starts);
    this.opposite = opposite ?? new SearchContext(puzzle.reversed(), this);
  }

  /** Worked out on first use, which an easy level never gets to. */
  get hotspots(): Hotspots {
    return (this.knownHotspots ??= new Hotspots(this.puzzle));
  }

  /** Puts the first position in `boxSet`, and returns a square for each region that the keeper may start in. */
  reset(): Set<Square> {
    const { puzzle, boxSet } = this;
    const reach = new Reach(puzzle.board, puzzle.budget);
    boxSet.reset(puzzle.starts);
    return new Set(puzzle.firstKeepers().map((keeper) => reach.explore(boxSet.blocked, keeper)));
  }

  keep(tree: SearchTree): void {
    this.trees.push(tree);
  }

  /** Keeps a tree until newer ones take its place, and then releases its memory. */
  keepTemporarily(tree: SearchTree): void {
    const { trees, temporary } = this;
    trees.push(tree);
    if (temporary.push(tree) <= KEPT_TREES) return;
    const [oldest] = temporary.splice(0, 1);
    trees.splice(trees.indexOf(oldest), 1);
    oldest.ownBudget.release();
  }

  /**
   * A whole solution, if the position now in `boxSet` ends the search, or the opposite direction has reached it too.
   */
  solutionAt(tree: SearchTree, position: number, regions: Regions): MacroMove[] | undefined {
    const { puzzle, boxSet } = this;
    const isPushing = puzzle.motion === 'push';
    const isOnTargets = puzzle.targets.every((target) => boxSet.blocked[target]);
    if (isOnTargets && (isPushing || regions.of[puzzle.keeper] === KEEPER_REGION)) return tree.macroMovesAt(position);
    for (const other of this.opposite.trees) {
      const met = other.find(regions.keeper);
      if (met === NONE) continue;
      const [own, theirs] = [tree.macroMovesAt(position), other.macroMovesAt(met)];
      return isPushing ? [...own, ...theirs] : [...theirs, ...own];
    }
    return undefined;
  }
}
