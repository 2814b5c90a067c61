import { Assignment, IMPOSSIBLE } from './assignment';
import type { Square, Stance } from './board';
import { FAR } from './distances';
import { Freeze } from './freeze';
import { Layout } from './layout';
import { NONE, PositionTable } from './position-table';
import type { Puzzle } from './puzzle';
import { Queue } from './queue';
import { Reach } from './reach';
import type { Haul, Result, Search } from './search';

const PARENT = 0;
/** The stance that the last push led to. */
const ARRIVAL = 1;
const COST = 2;
const BOUND = 3;

/** A* over single pushes. Its solution has the fewest moves or the fewest pushes that there can be. */
export class ShortestSearch implements Search {
  private readonly layout: Layout;
  private readonly table: PositionTable;
  private readonly queue: Queue;
  private readonly reach: Reach;
  private readonly childReach: Reach;
  private readonly freeze: Freeze;
  private readonly assignment: Assignment;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly metric: 'moves' | 'pushes',
  ) {
    const { board, budget } = puzzle;
    this.layout = new Layout(board, puzzle.starts);
    this.table = new PositionTable(this.layout, 4, budget);
    this.queue = new Queue(budget);
    this.reach = new Reach(board, budget);
    this.childReach = new Reach(board, budget);
    this.freeze = new Freeze(puzzle);
    this.assignment = new Assignment(puzzle);
    // Hidden, because a level that starts solved is won by coming back to its start.
    this.queue.push(0, 0, this.table.insertHidden(puzzle.keeper));
  }

  step(): Result | undefined {
    const { table, queue, layout, reach, puzzle } = this;
    const { next } = puzzle.board;
    if (queue.size === 0) return 'exhausted';
    const rank = queue.lowest;
    const position = queue.pop();
    const cost = table.get(position, COST);
    if (rank !== cost + table.get(position, BOUND)) return undefined;
    if (position > 0 && rank === cost) return this.pathTo(position);
    puzzle.budget.positions++;
    const keeper = table.load(position);
    if (this.assignment.solve(layout, keeper) === IMPOSSIBLE) return undefined;
    reach.explore(layout.blocked, keeper);
    for (let index = 0; index < layout.count; index++) {
      const box = layout.boxes[index];
      for (let side = 0; side < 4; side++) {
        const steps = reach.stepsTo(next[box * 4 + side]);
        const to = next[box * 4 + (side ^ 2)];
        if (steps < 0 || layout.blocked[to] || puzzle.nearest[to * 4 + side] === FAR) continue;
        layout.move(box, to);
        this.consider(position, box, to * 4 + side, cost + 1 + (this.metric === 'moves' ? steps : 0));
        layout.move(to, box);
      }
    }
    return undefined;
  }

  private consider(parent: number, from: Square, arrival: Stance, cost: number): void {
    const { table, layout } = this;
    if (this.freeze.isDeadlock(layout.blocked, arrival >> 2)) return;
    const keeper = this.metric === 'moves' ? from : this.childReach.explore(layout.blocked, from);
    let child = table.find(keeper);
    if (child === NONE) {
      const bound = this.assignment.after(from, arrival);
      if (bound === IMPOSSIBLE) return;
      child = table.insert(keeper);
      table.set(child, BOUND, bound);
    } else if (table.get(child, COST) <= cost) return;
    table.set(child, PARENT, parent);
    table.set(child, ARRIVAL, arrival);
    table.set(child, COST, cost);
    this.queue.push(cost + table.get(child, BOUND), -cost, child);
  }

  private pathTo(end: number): Haul[] {
    const hauls: Haul[] = [];
    for (let position = end; position > 0; position = this.table.get(position, PARENT)) {
      const to = this.table.get(position, ARRIVAL);
      hauls.push({ from: this.puzzle.board.next[to], to });
    }
    return hauls.reverse();
  }
}
