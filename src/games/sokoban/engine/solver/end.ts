import type { Square } from './board/board';
import { Layout } from './board/layout';
import type { Puzzle } from './board/puzzle';
import { Reach } from './board/reach';
import { KEEPERS, type Regions } from './board/regions';
import { Deadlocks } from './deadlocks/deadlocks';
import { Hotspots } from './features/hotspots';
import type { Haul } from './search';
import { NONE } from './tables/position-table';
import type { Trail } from './tables/trail';

/** The trails of this many finished attempts are kept for the other end to run into. */
const KEPT_TRAILS = 6;

/** What the searches from one end of a level share. */
export class End {
  readonly deadlocks: Deadlocks;
  /** One for both ends, so that each can look up the other's positions. */
  readonly layout: Layout;
  /** Where this end's searches have been. */
  private readonly trails: Trail[] = [];
  private readonly passing: Trail[] = [];
  readonly opposite: End;
  private knownHotspots: Hotspots | undefined;

  constructor(
    readonly puzzle: Puzzle,
    opposite?: End,
  ) {
    this.deadlocks = new Deadlocks(puzzle);
    this.layout = opposite?.layout ?? new Layout(puzzle.board, puzzle.starts);
    this.opposite = opposite ?? new End(puzzle.reversed(), this);
  }

  /** Worked out on first use, which an easy level never gets to. */
  get hotspots(): Hotspots {
    return (this.knownHotspots ??= new Hotspots(this.puzzle));
  }

  /** Puts the first position in the layout, and returns a square for each region that the keeper may start in. */
  reset(): Set<Square> {
    const { puzzle, layout } = this;
    const reach = new Reach(puzzle.board, puzzle.budget);
    layout.reset(puzzle.starts);
    return new Set(puzzle.firstKeepers().map((keeper) => reach.explore(layout.blocked, keeper)));
  }

  keep(trail: Trail): void {
    this.trails.push(trail);
  }

  /** Keeps a trail until newer ones take its place, and then closes its account. */
  keepForNow(trail: Trail): void {
    const { trails, passing } = this;
    trails.push(trail);
    if (passing.push(trail) <= KEPT_TRAILS) return;
    const [oldest] = passing.splice(0, 1);
    trails.splice(trails.indexOf(oldest), 1);
    oldest.account.close();
  }

  /** A whole solution, if the position now in the layout is the last one, or the other end has come to it too. */
  finish(trail: Trail, position: number, regions: Regions): Haul[] | undefined {
    const { puzzle, layout } = this;
    const isPushing = puzzle.motion === 'push';
    const isHome = puzzle.targets.every((target) => layout.blocked[target]);
    if (isHome && (isPushing || regions.of[puzzle.keeper] === KEEPERS)) return trail.haulsAt(position);
    for (const other of this.opposite.trails) {
      const met = other.find(regions.keeper);
      if (met === NONE) continue;
      const [own, theirs] = [trail.haulsAt(position), other.haulsAt(met)];
      return isPushing ? [...own, ...theirs] : [...theirs, ...own];
    }
    return undefined;
  }
}
