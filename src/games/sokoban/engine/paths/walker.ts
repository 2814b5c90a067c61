import type { Cell } from '../../../../core/grid';
import { type Exits, STEP_LETTERS, WALL } from '../floor-plan';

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
