import { IMPOSSIBLE } from './board/assignment';
import type { Square, Stance } from './board/board';
import { Reach } from './board/reach';
import { KEEPERS, Regions } from './board/regions';
import { UrgentBoxes } from './deadlocks/urgent-boxes';
import type { End } from './end';
import type { Result, Search } from './search';
import { NONE } from './tables/position-table';
import { Queue } from './tables/queue';
import { OWN_FIELDS, Trail } from './tables/trail';

const DEPTH = OWN_FIELDS;
/** Of equal positions, the one fewest pushes from the start goes first. */
const TIE_SCALE = 2 ** 16;

/**
 * Best-first search over single pushes or pulls. It has little judgement, but it gets through positions many times
 * faster than the feature search, which is what a small dense level needs.
 */
export class GreedySearch implements Search {
  private readonly trail: Trail;
  private readonly queue: Queue;
  private readonly regions: Regions;
  private readonly reach: Reach;
  private readonly urgent: UrgentBoxes;

  /** A position is ranked by the pushes left, less `roomWorth` for each square that the keeper can reach. */
  constructor(
    private readonly end: End,
    private readonly roomWorth: number,
  ) {
    const { puzzle, layout } = end;
    const { board, budget } = puzzle;
    this.trail = new Trail(puzzle, layout, 1, budget);
    this.queue = new Queue(budget);
    this.regions = new Regions(board, budget);
    this.reach = new Reach(board, budget);
    this.urgent = new UrgentBoxes(puzzle);
    end.keep(this.trail);
    for (const keeper of end.reset()) this.queue.push(0, this.trail.addRoot(keeper));
  }

  step(): Result | undefined {
    const { trail, queue, regions, end } = this;
    const { puzzle, layout, deadlocks } = end;
    if (queue.size === 0) return 'exhausted';
    const position = queue.pop();
    const keeper = regions.label(layout.blocked, trail.load(position));
    puzzle.budget.countPosition();
    if (!trail.isRoot(position)) {
      const solution = end.finish(trail, position, regions);
      if (solution || deadlocks.isWalledIn(layout, keeper, trail.arrivalAt(position))) return solution;
    }
    if (deadlocks.assignment.solve(layout, keeper) === IMPOSSIBLE) return undefined;
    for (const box of this.urgent.find(layout, regions)) {
      for (let stance = box * 4; stance < box * 4 + 4; stance++) {
        if (regions.of[puzzle.board.next[stance]] !== KEEPERS || !puzzle.canAdvance(layout.blocked, stance)) continue;
        const to = puzzle.advance(stance);
        layout.move(box, to >> 2);
        this.consider(position, box, to);
        layout.move(to >> 2, box);
      }
    }
    return undefined;
  }

  private consider(parent: number, from: Square, to: Stance): void {
    const { trail, reach } = this;
    const { puzzle, layout, deadlocks } = this.end;
    puzzle.budget.spend(15);
    if (deadlocks.wouldLose(layout.blocked, to)) return;
    const keeper = reach.explore(layout.blocked, puzzle.board.next[to]);
    if (trail.find(keeper) !== NONE) return;
    const distance = deadlocks.assignment.after(from, to);
    if (distance === IMPOSSIBLE) return;
    const child = trail.insert(keeper);
    const depth = trail.get(parent, DEPTH) + 1;
    trail.link(child, parent, from, to);
    trail.set(child, DEPTH, depth);
    this.queue.push(distance - this.roomWorth * reach.count + depth / TIE_SCALE, child);
  }
}
