import type { Cell } from '../../../../core/grid';
import { type Exits, exitsOf, type Heading, PUSH_LETTERS, WALL, wallOff } from '../floor-plan';
import type { Level, Position } from '../level';
import { MinHeap } from './min-heap';
import { labelBlocks, NO_BLOCK, Walker } from './walks';

/** A state of the search: the box's cell and its last push, as `cell * 4 + heading`. The keeper is right behind it. */
type PushedBox = number;

/** A cost is `moves * MOVE + pushes`, so that fewer pushes only break a tie. */
const MOVE = 2 ** 19;
/** The fewest steps round a box between two pushes, indexed by the XOR of their headings. */
const TURN_STEPS = [0, 2, 4, 2];
const FAR = 2 ** 30;
const START = -1;

/** The shortest way for the keeper that moves no box, in LURD. */
export function walkPath(level: Level, { keeper, boxes }: Position, to: Cell): string | undefined {
  return new Walker(wallOff(exitsOf(level), boxes)).path(keeper, to);
}

function routesOf(level: Level, { keeper, boxes }: Position, box: Cell): BoxRoutes {
  const others = [...boxes].filter((other) => other !== box);
  return new BoxRoutes(wallOff(exitsOf(level), others), keeper, box);
}

/** Every other cell that `box` can be pushed to while the other boxes stay, in reading order. */
export function pushTargets(level: Level, position: Position, box: Cell): Cell[] {
  return position.boxes.has(box) ? routesOf(level, position, box).targets() : [];
}

/** Takes `box` to `to` and moves no other: in the fewest moves, then the fewest pushes. In LURD. */
export function pushPath(level: Level, position: Position, box: Cell, to: Cell): string | undefined {
  if (!position.boxes.has(box) || !level.floor.has(to)) return undefined;
  return box === to ? '' : routesOf(level, position, box).path(to);
}

/** Searches for the routes of one box, over a floor on which every other box is a wall. */
class BoxRoutes {
  private readonly blocks: Int32Array;
  private readonly walker: Walker;

  constructor(
    private readonly exits: Exits,
    private readonly keeper: Cell,
    private readonly box: Cell,
  ) {
    this.blocks = labelBlocks(exits, keeper);
    this.walker = new Walker(exits);
  }

  /** The cells that the box can be pushed to, in reading order, without its own. */
  targets(): Cell[] {
    const seen = new Uint8Array(this.exits.length);
    const queue = this.firstPushes().map(({ state }) => state);
    for (const state of queue) seen[state] = 1;
    for (let head = 0; head < queue.length; head++) {
      for (let heading = 0; heading < 4; heading++) {
        const next = this.pushed(queue[head], heading);
        if (next === WALL || seen[next]) continue;
        seen[next] = 1;
        queue.push(next);
      }
    }
    const cells: Cell[] = [];
    // A cell's four states are four bytes, so one 32-bit read tells whether any was reached.
    new Uint32Array(seen.buffer).forEach((states, cell) => states && cell !== this.box && cells.push(cell));
    return cells;
  }

  /**
   * A* search. The keeper's walk round the box at a turn is first taken to be as short as possible, and measured only
   * when that turn comes to the top of the heap, since in a maze each such walk is a long search.
   */
  path(to: Cell): string | undefined {
    const estimates = this.estimateMoves(to);
    const costs = new Float64Array(this.exits.length).fill(Infinity);
    const parents = new Int32Array(this.exits.length);
    const settled = new Uint8Array(this.exits.length);
    // An item is a state, or `~(state * 4 + heading)` for a turn whose walk is still to be measured.
    const open = new MinHeap();
    const reach = (state: PushedBox, cost: number, parent: PushedBox): void => {
      if (cost >= costs[state] || estimates[state] === FAR) return;
      costs[state] = cost;
      parents[state] = parent;
      open.push(cost + estimates[state] * MOVE, state);
    };

    for (const { state, steps } of this.firstPushes()) reach(state, (steps + 1) * MOVE + 1, START);
    for (let item = open.pop(); item !== undefined; item = open.pop()) {
      if (item < 0) {
        const state = ~item >> 2;
        const next = this.pushed(state, ~item & 3);
        const base = costs[state] + MOVE + 1;
        const limit = Math.floor(Math.min((costs[next] - base) / MOVE, FAR / 2));
        const steps = this.walker.distance(
          this.behind(state),
          this.behind((state & ~3) | (next & 3)),
          state >> 2,
          limit,
        );
        reach(next, base + steps * MOVE, state);
      } else if (!settled[item]) {
        settled[item] = 1;
        if (item >> 2 === to) return this.lurdTo(item, parents);
        for (let heading = 0; heading < 4; heading++) {
          const next = this.pushed(item, heading);
          if (next === WALL || estimates[next] === FAR) continue;
          const least = costs[item] + (TURN_STEPS[(item & 3) ^ heading] + 1) * MOVE + 1;
          if (heading === (item & 3)) reach(next, least, item);
          else if (least < costs[next]) open.push(least + estimates[next] * MOVE, ~(item * 4 + heading));
        }
      }
    }
    return undefined;
  }

  private behind(state: PushedBox): Cell {
    return this.exits[state ^ 2];
  }

  /** The state after one more push, or WALL if there is no room or the keeper cannot get round. */
  private pushed(state: PushedBox, heading: Heading): PushedBox {
    const exit = (state & ~3) | heading;
    const ahead = this.exits[exit];
    return ahead !== WALL && this.blocks[exit ^ 2] === this.blocks[state ^ 2] ? ahead * 4 + heading : WALL;
  }

  private firstPushes(): { state: PushedBox; steps: number }[] {
    return [0, 1, 2, 3].flatMap((heading) => {
      const ahead = this.exits[this.box * 4 + heading];
      const behind = this.behind(this.box * 4 + heading);
      if (ahead === WALL || behind === WALL) return [];
      const steps = this.walker.distance(this.keeper, behind, this.box);
      return steps === Infinity ? [] : [{ state: ahead * 4 + heading, steps }];
    });
  }

  /** For each state, the moves left if every possible walk round the box were as short as on an open floor. */
  private estimateMoves(to: Cell): Int32Array {
    const { exits, blocks } = this;
    const estimates = new Int32Array(exits.length).fill(FAR).fill(0, to * 4, to * 4 + 4);
    const layers: PushedBox[][] = [[0, 1, 2, 3].map((heading) => to * 4 + heading)];
    for (let moves = 0; moves < layers.length; moves++) {
      for (const state of layers[moves] ?? []) {
        const from = exits[state ^ 2];
        if (estimates[state] < moves || from === WALL) continue;
        const block = blocks[from * 4 + ((state & 3) ^ 2)];
        for (let earlier = from * 4; block !== NO_BLOCK && earlier < from * 4 + 4; earlier++) {
          const estimate = moves + 1 + TURN_STEPS[(earlier ^ state) & 3];
          if (blocks[earlier ^ 2] !== block || estimate >= estimates[earlier]) continue;
          estimates[earlier] = estimate;
          (layers[estimate] ??= []).push(earlier);
        }
      }
    }
    return estimates;
  }

  private lurdTo(last: PushedBox, parents: Int32Array): string {
    const parts: string[] = [];
    for (let state = last; state !== START; state = parents[state]) {
      const box = this.behind(state);
      const keeper = parents[state] === START ? this.keeper : this.behind(parents[state]);
      parts.push(this.walker.path(keeper, this.behind(box * 4 + (state & 3)), box) + PUSH_LETTERS[state & 3]);
    }
    return parts.reverse().join('');
  }
}
