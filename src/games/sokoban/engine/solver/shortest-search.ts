import { Assignment, IMPOSSIBLE } from './board/assignment';
import type { Square, Stance } from './board/board';
import { Layout } from './board/layout';
import type { Puzzle } from './board/puzzle';
import { Reach } from './board/reach';
import { Regions } from './board/regions';
import { Freeze } from './deadlocks/freeze';
import { UrgentBoxes } from './deadlocks/urgent-boxes';
import type { Result, Search } from './search';
import { NONE } from './tables/position-table';
import { Queue } from './tables/queue';
import { OWN_FIELDS, Trail } from './tables/trail';

export type Metric = 'moves' | 'pushes';

const COST = OWN_FIELDS;
const BOUND = OWN_FIELDS + 1;

/** Of positions that promise the same total, those furthest along go first. No cost comes near this. */
const TIE_SCALE = 2 ** 26;

/** A* over single pushes or pulls. Its solution has the fewest moves or the fewest pushes that there can be. */
export class ShortestSearch implements Search {
  private readonly layout: Layout;
  private readonly trail: Trail;
  /** Positions to look at, and `~position` for those that are a whole solution. */
  private readonly queue: Queue;
  private readonly reach: Reach;
  private readonly childReach: Reach;
  private readonly regions: Regions;
  private readonly urgent: UrgentBoxes;
  private readonly freeze: Freeze;
  private readonly assignment: Assignment;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly metric: Metric,
  ) {
    const { board, budget } = puzzle;
    this.layout = new Layout(board, puzzle.starts);
    this.trail = new Trail(puzzle, this.layout, 2, budget);
    this.queue = new Queue(budget);
    this.reach = new Reach(board, budget);
    this.childReach = new Reach(board, budget);
    this.regions = new Regions(board, budget);
    this.urgent = new UrgentBoxes(puzzle);
    this.freeze = new Freeze(puzzle);
    this.assignment = new Assignment(puzzle);
    for (const keeper of puzzle.firstKeepers()) this.queue.push(0, this.trail.addRoot(keeper));
  }

  /** No solution is shorter than this. */
  get bound(): number {
    return Math.ceil(this.queue.lowest);
  }

  step(): Result | undefined {
    const { trail, queue, layout, reach, puzzle, bound } = this;
    if (queue.size === 0) return 'exhausted';
    const position = queue.pop();
    if (position < 0) return trail.haulsAt(~position);
    const cost = trail.get(position, COST);
    // A shorter way to this position has been found since it was queued.
    if (bound !== cost + trail.get(position, BOUND)) return undefined;
    puzzle.budget.countPosition();
    const keeper = trail.load(position);
    if (this.assignment.solve(layout, keeper) === IMPOSSIBLE) return undefined;
    reach.explore(layout.blocked, keeper);
    if (bound === cost && !trail.isRoot(position)) {
      if (puzzle.motion === 'push') return trail.haulsAt(position);
      if (reach.has(puzzle.keeper)) queue.push(cost + this.costOfWalk(puzzle.keeper) - 0.5, ~position);
    }
    for (const box of this.boxesToMove(keeper)) {
      for (let stance = box * 4; stance < box * 4 + 4; stance++) {
        const beside = puzzle.board.next[stance];
        if (!reach.has(beside) || !puzzle.canAdvance(layout.blocked, stance)) continue;
        const to = puzzle.advance(stance);
        layout.move(box, to >> 2);
        this.consider(position, box, to, cost + this.costOfWalk(beside) + 1);
        layout.move(to >> 2, box);
      }
    }
    return undefined;
  }

  /** Taking corrals first costs no pushes, but it may cost moves. */
  private boxesToMove(keeper: Square): Square[] {
    const { layout, regions, reach, puzzle } = this;
    const hasCorral = reach.count + layout.count + 1 < puzzle.board.size;
    if (!hasCorral || this.metric === 'moves' || puzzle.motion === 'pull') return layout.list();
    regions.label(layout.blocked, keeper);
    return this.urgent.find(layout, regions);
  }

  private costOfWalk(to: Square): number {
    return this.metric === 'moves' ? this.reach.stepsTo(to) : 0;
  }

  private consider(parent: number, from: Square, to: Stance, cost: number): void {
    const { trail, layout, puzzle } = this;
    puzzle.budget.spend(15);
    if (this.freeze.isDeadlock(layout.blocked, to >> 2)) return;
    let keeper = puzzle.board.next[to];
    if (this.metric === 'pushes') keeper = this.childReach.explore(layout.blocked, keeper);
    let child = trail.find(keeper);
    if (child === NONE) {
      const bound = this.assignment.after(from, to);
      if (bound === IMPOSSIBLE) return;
      child = trail.insert(keeper);
      trail.set(child, BOUND, bound);
    } else if (trail.get(child, COST) <= cost) return;
    trail.link(child, parent, from, to);
    trail.set(child, COST, cost);
    this.queue.push(cost + trail.get(child, BOUND) - cost / TIE_SCALE, child);
  }
}
