import type { Square } from './board/board';
import { BoxSet } from './board/layout';
import type { Puzzle } from './board/puzzle';
import { Reach } from './board/reach';
import { KEEPER_REGION, type Regions } from './board/regions';
import { DeadlockDetector } from './deadlocks/deadlocks';
import { Hotspots } from './features/hotspots';
import type { MacroMove } from './search';
import { NONE } from './tables/position-table';
import type { SearchTree } from './tables/trail';

/** The trails of this many finished attempts are kept for the other end to run into. */
const KEPT_TREES = 6;

/** What the searches from one end of a level share. */
export class SearchContext {
  readonly deadlocks: DeadlockDetector;
  /** One for both ends, so that each can look up the other's positions. */
  readonly boxSet: BoxSet;
  /** Where this end's searches have been. */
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

  /** Puts the first position in the layout, and returns a square for each region that the keeper may start in. */
  reset(): Set<Square> {
    const { puzzle, boxSet } = this;
    const reach = new Reach(puzzle.board, puzzle.budget);
    boxSet.reset(puzzle.starts);
    return new Set(puzzle.firstKeepers().map((keeper) => reach.explore(boxSet.blocked, keeper)));
  }

  keep(tree: SearchTree): void {
    this.trees.push(tree);
  }

  /** Keeps a trail until newer ones take its place, and then closes its account. */
  keepTemporarily(tree: SearchTree): void {
    const { trees, temporary } = this;
    trees.push(tree);
    if (temporary.push(tree) <= KEPT_TREES) return;
    const [oldest] = temporary.splice(0, 1);
    trees.splice(trees.indexOf(oldest), 1);
    oldest.ownBudget.release();
  }

  /** A whole solution, if the position now in the layout is the last one, or the other end has come to it too. */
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
