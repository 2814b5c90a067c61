import type { Cell } from '../../../../core/grid';
import { type Exits, type Heading, PUSH_LETTERS, WALL } from '../floor-plan';
import { labelBlocks, NO_BLOCK } from './blocks';
import { MinHeap } from './min-heap';
import { Walker } from './walker';

/** Where the box is and which way it was last pushed, as `cell * 4 + heading`. The keeper is right behind it. */
type Stand = number;

/** A cost is `moves * MOVE + pushes`, so that fewer pushes only break a tie. */
const MOVE = 2 ** 19;
/** The fewest steps round a box, by `heading ^ heading` of the pushes before and after. */
const TURN_STEPS = [0, 2, 4, 2];
const FAR = 2 ** 30;
const START = -1;

/** The ways of one box over a floor on which every other box is a wall. */
export class BoxRoutes {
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

  /** In reading order, without the box's own cell. */
  targets(): Cell[] {
    const seen = new Uint8Array(this.exits.length);
    const queue = this.firstPushes().map(({ stand }) => stand);
    for (const stand of queue) seen[stand] = 1;
    for (let head = 0; head < queue.length; head++) {
      for (let heading = 0; heading < 4; heading++) {
        const next = this.pushed(queue[head], heading);
        if (next === WALL || seen[next]) continue;
        seen[next] = 1;
        queue.push(next);
      }
    }
    const cells: Cell[] = [];
    // The four stands of a cell make one word.
    new Uint32Array(seen.buffer).forEach((stands, cell) => stands && cell !== this.box && cells.push(cell));
    return cells;
  }

  /** A* in which a walk round the box is measured only once it could matter, since in a maze each is a long search. */
  path(to: Cell): string | undefined {
    const estimates = this.estimateMoves(to);
    const costs = new Float64Array(this.exits.length).fill(Infinity);
    const parents = new Int32Array(this.exits.length);
    const settled = new Uint8Array(this.exits.length);
    // An item is a stand, or the complement of `stand * 4 + heading` for a push that is still to be measured.
    const open = new MinHeap();
    const reach = (stand: Stand, cost: number, parent: Stand): void => {
      if (cost >= costs[stand] || estimates[stand] === FAR) return;
      costs[stand] = cost;
      parents[stand] = parent;
      open.push(cost + estimates[stand] * MOVE, stand);
    };

    for (const { stand, steps } of this.firstPushes()) reach(stand, (steps + 1) * MOVE + 1, START);
    for (let item = open.pop(); item !== undefined; item = open.pop()) {
      if (item < 0) {
        const stand = ~item >> 2;
        const next = this.pushed(stand, ~item & 3);
        const base = costs[stand] + MOVE + 1;
        const limit = Math.floor(Math.min((costs[next] - base) / MOVE, FAR / 2));
        const steps = this.walker.distance(
          this.behind(stand),
          this.behind((stand & ~3) | (next & 3)),
          stand >> 2,
          limit,
        );
        reach(next, base + steps * MOVE, stand);
      } else if (!settled[item]) {
        settled[item] = 1;
        if (item >> 2 === to) return this.spell(item, parents);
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

  private behind(stand: Stand): Cell {
    return this.exits[stand ^ 2];
  }

  /** The stand after one more push, or WALL if there is no room or the keeper cannot get round. */
  private pushed(stand: Stand, heading: Heading): Stand {
    const exit = (stand & ~3) | heading;
    const ahead = this.exits[exit];
    return ahead !== WALL && this.blocks[exit ^ 2] === this.blocks[stand ^ 2] ? ahead * 4 + heading : WALL;
  }

  private firstPushes(): { stand: Stand; steps: number }[] {
    return [0, 1, 2, 3].flatMap((heading) => {
      const ahead = this.exits[this.box * 4 + heading];
      const behind = this.behind(this.box * 4 + heading);
      if (ahead === WALL || behind === WALL) return [];
      const steps = this.walker.distance(this.keeper, behind, this.box);
      return steps === Infinity ? [] : [{ stand: ahead * 4 + heading, steps }];
    });
  }

  /** For each stand, the moves left if every possible walk round the box were as short as on an open floor. */
  private estimateMoves(to: Cell): Int32Array {
    const { exits, blocks } = this;
    const estimates = new Int32Array(exits.length).fill(FAR).fill(0, to * 4, to * 4 + 4);
    const layers: Stand[][] = [[0, 1, 2, 3].map((heading) => to * 4 + heading)];
    for (let moves = 0; moves < layers.length; moves++) {
      for (const stand of layers[moves] ?? []) {
        const from = exits[stand ^ 2];
        if (estimates[stand] < moves || from === WALL) continue;
        const block = blocks[from * 4 + ((stand & 3) ^ 2)];
        for (let earlier = from * 4; block !== NO_BLOCK && earlier < from * 4 + 4; earlier++) {
          const estimate = moves + 1 + TURN_STEPS[(earlier ^ stand) & 3];
          if (blocks[earlier ^ 2] !== block || estimate >= estimates[earlier]) continue;
          estimates[earlier] = estimate;
          (layers[estimate] ??= []).push(earlier);
        }
      }
    }
    return estimates;
  }

  private spell(last: Stand, parents: Int32Array): string {
    const parts: string[] = [];
    for (let stand = last; stand !== START; stand = parents[stand]) {
      const box = this.behind(stand);
      const keeper = parents[stand] === START ? this.keeper : this.behind(parents[stand]);
      parts.push(this.walker.path(keeper, this.behind(box * 4 + (stand & 3)), box) + PUSH_LETTERS[stand & 3]);
    }
    return parts.reverse().join('');
  }
}
