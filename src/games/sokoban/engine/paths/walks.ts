import type { Cell } from '../../../../core/grid';
import { type Exits, STEP_LETTERS, WALL } from '../floor-plan';

export const NO_BLOCK = 0;

/** Shortest walks over one floor. A search costs only as much as the cells that it visits. */
export class Walker {
  private readonly queue: Int32Array;
  private readonly visits: Int32Array;
  private readonly steps: Int32Array;
  private readonly arrivals: Uint8Array;
  private visit = 0;

  constructor(private readonly exits: Exits) {
    const cells = exits.length / 4;
    this.queue = new Int32Array(cells);
    this.visits = new Int32Array(cells);
    this.steps = new Int32Array(cells);
    this.arrivals = new Uint8Array(cells);
  }

  /** Infinity when there is no way of at most `limit` steps that keeps off `box`. */
  distance(from: Cell, to: Cell, box: Cell = WALL, limit = this.queue.length): number {
    if (from === to) return 0;
    const { exits, queue, visits, steps, arrivals } = this;
    const visit = ++this.visit;
    if (box !== WALL) visits[box] = visit;
    visits[from] = visit;
    steps[from] = 0;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail && steps[queue[head]] < limit; head++) {
      const cell = queue[head];
      for (let heading = 0; heading < 4; heading++) {
        const next = exits[cell * 4 + heading];
        if (next === WALL || visits[next] === visit) continue;
        visits[next] = visit;
        steps[next] = steps[cell] + 1;
        arrivals[next] = heading;
        if (next === to) return steps[next];
        queue[tail++] = next;
      }
    }
    return Infinity;
  }

  /** In LURD. */
  path(from: Cell, to: Cell, box: Cell = WALL): string | undefined {
    if (this.distance(from, to, box) === Infinity) return undefined;
    const letters: string[] = [];
    for (let cell = to; cell !== from; cell = this.exits[cell * 4 + (this.arrivals[cell] ^ 2)]) {
      letters.push(STEP_LETTERS[this.arrivals[cell]]);
    }
    return letters.reverse().join('');
  }
}

/**
 * Labels each exit with its biconnected block, or NO_BLOCK if it is a wall or cut off from `start`. The keeper can walk
 * from one side of a box to another exactly when those two exits of the box's cell have the same label.
 */
export function labelBlocks(exits: Exits, start: Cell): Int32Array {
  const cells = exits.length / 4;
  const rank = new Int32Array(cells);
  const lowest = new Int32Array(cells);
  const parent = new Int32Array(cells);
  const tried = new Uint8Array(cells);
  const order = [start];
  rank[start] = lowest[start] = 1;
  parent[start] = WALL;
  // Depth first without recursion, since a corridor can be tens of thousands of cells long.
  for (let cell = start; cell !== WALL;) {
    if (tried[cell] === 4) {
      const above = parent[cell];
      if (above !== WALL) lowest[above] = Math.min(lowest[above], lowest[cell]);
      cell = above;
      continue;
    }
    const next = exits[cell * 4 + tried[cell]++];
    if (next === WALL) continue;
    if (rank[next]) lowest[cell] = Math.min(lowest[cell], rank[next]);
    else {
      rank[next] = lowest[next] = order.push(next);
      parent[next] = cell;
      cell = next;
    }
  }

  const blocks = new Int32Array(cells);
  const labels = new Int32Array(exits.length);
  for (let index = 1; index < order.length; index++) {
    const cell = order[index];
    blocks[cell] = lowest[cell] >= rank[parent[cell]] ? index : blocks[parent[cell]];
    for (let heading = 0; heading < 4; heading++) {
      const next = exits[cell * 4 + heading];
      if (next === WALL || rank[next] > rank[cell]) continue;
      labels[cell * 4 + heading] = labels[next * 4 + (heading ^ 2)] = blocks[cell];
    }
  }
  return labels;
}
