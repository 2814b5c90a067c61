import type { Cell } from '../../../../core/grid';
import { pushDistances, UNREACHABLE, WALL } from '../floor-plan';
import type { Stretch } from './stretch';
import { Tree } from './tree';
import { Vicinity } from './vicinity';
import { EXIT, GUESS, PARENT, TIE_COST, type WaitingPushes, WAYPOINT } from './waiting-pushes';

export type Metric = 'moves' | 'pushes';

/** What one move or push counts for in a guess. */
const UNIT = 16;
const POLL_EVERY = 256;
/** Extra room in the beam with no strays, which carries the known solution itself. */
const SPARE = 8;

export interface Tactic {
  readonly by: Metric;
  /** Positions kept for each cost and each number of strays. */
  readonly width: number;
  readonly maxStrays: number;
  /** See `Guess`; in sixteenths of a move or push. */
  readonly lag: number;
  readonly detour: number;
}

/** Shared by the searches of one optimisation. */
export interface Workshop {
  readonly memory: ArrayBuffer;
  readonly waiting: WaitingPushes;
  /** Counts positions, and tells whether to stop. */
  spend(positions: number): boolean;
}

/**
 * A beam search, cheapest first, through positions in which few boxes stray from the known solution. A stray can be a
 * box on a new route, or one pushed earlier or later than before, so it both re-routes and re-orders. Each number of
 * strays has a beam of its own, so that bold lines that will fail cannot crowd out the careful ones.
 */
export class Beam {
  /** Nothing was left out but deadlocks, so the result is the best there is for the stretch. */
  exhaustive: boolean;

  private readonly tree: Tree;
  private readonly vicinity: Vicinity;
  private readonly distances: Int32Array;
  /** The known cost, which no line may pass. */
  private readonly limit: number;
  /** The tactic's, or as near as the memory allows. */
  private readonly width: number;
  /** By strays, the highest guess that has had a chance of late. */
  private readonly bars: Int32Array;
  private readonly boxes: Uint16Array;
  private readonly occupied: Uint8Array;
  private readonly visits: Int32Array;
  private readonly queue: Int32Array;
  private stopped = false;
  private finished = false;
  /** The position that rejoins the known solution with the most gained, and the moves of that solution it replaces. */
  private best = { node: 0, replaces: 0, gain: 0, tieGain: 0 };

  constructor(
    private readonly stretch: Stretch,
    private readonly tactic: Tactic,
    private readonly workshop: Workshop,
  ) {
    const { by, width, maxStrays, lag, detour } = tactic;
    const cells = stretch.exits.length / 4;
    this.exhaustive = maxStrays >= stretch.boxes.length;
    this.distances = pushDistances(stretch.exits, stretch.targets);
    const pushes = stretch.waypoints.length - 1;
    this.limit = by === 'moves' ? Math.min(stretch.lurd.length, pushes * cells) : pushes;
    this.tree = new Tree(stretch, (this.limit + 1) * (width * (maxStrays + 1) + SPARE), workshop.memory);
    this.width = Math.min(width, Math.ceil(this.tree.capacity / (this.limit * maxStrays)));
    const [move, push] = by === 'moves' ? [UNIT, 1] : [1, UNIT];
    this.vicinity = new Vicinity(stretch, this.distances, maxStrays, { move, push, lag, detour });
    this.bars = new Int32Array(maxStrays + 1).fill(2 ** 30);
    this.boxes = new Uint16Array(stretch.boxes.length);
    this.occupied = new Uint8Array(cells);
    this.visits = new Int32Array(cells).fill(-1);
    this.queue = new Int32Array(cells);
    workshop.waiting.reset((this.limit + 1) * (maxStrays + 1));
  }

  /** Moves for the stretch that are no worse than its own. If it is stopped, they hold the gains made up to then. */
  run(): string {
    const { waiting } = this.workshop;
    this.expand(0, 0, 0, 0, 0);
    for (let cost = 1; cost <= this.limit && waiting.size > 0 && !this.finished && !this.stopped; cost++) {
      for (let strays = 0; strays <= this.tactic.maxStrays; strays++) this.advance(cost, strays);
    }
    this.exhaustive &&= this.finished && !this.stopped;
    return this.tree.spell(this.best.node) + this.stretch.lurd.slice(this.best.replaces);
  }

  private rejoin(node: number, cost: number, tieCost: number, waypoint: number): void {
    const { moves } = this.stretch.waypoints[waypoint];
    const [gain, tieGain] =
      this.tactic.by === 'moves' ? [moves - cost, waypoint - tieCost] : [waypoint - cost, moves - tieCost];
    if ((gain - this.best.gain || tieGain - this.best.tieGain) >= 0)
      this.best = { node, replaces: moves, gain, tieGain };
  }

  private advance(cost: number, strays: number): void {
    const { tree, bars } = this;
    const { waiting } = this.workshop;
    const { fields } = waiting;
    let room = this.width + (strays === 0 ? SPARE : 0);
    bars[strays] += UNIT;
    waiting.drain(cost * bars.length + strays, (push) => {
      if (room === 0 || tree.size === tree.capacity || this.stopped) {
        bars[strays] = fields[push + GUESS] + 3 * UNIT;
        return (this.exhaustive = false);
      }
      const node = tree.enter(fields[push + PARENT], fields[push + EXIT] >> 2, fields[push + EXIT] & 3);
      if (node < 0) return true;
      room--;
      if (node % POLL_EVERY === 0) this.stopped = this.workshop.spend(POLL_EVERY);
      this.expand(node, cost, fields[push + TIE_COST], strays, fields[push + WAYPOINT]);
      return true;
    });
  }

  private expand(node: number, cost: number, tieCost: number, strays: number, waypoint: number): void {
    const { boxes, occupied, distances, stretch } = this;
    const keeper = this.tree.keeperOf(node);
    this.tree.copyBoxes(node, boxes);
    let lag = 0;
    for (let index = 0; index < boxes.length; index++) lag += distances[boxes[index]];
    // The start does not count as the end, because a level that starts solved needs a push.
    if (lag === 0 && node > 0 && (stretch.isLast || keeper === stretch.waypoints.at(-1)?.keeper)) {
      this.finished = true;
      return this.rejoin(node, cost, tieCost, stretch.waypoints.length - 1);
    }
    if (strays === 0 && keeper === stretch.waypoints[waypoint].keeper) this.rejoin(node, cost, tieCost, waypoint);
    this.vicinity.focus(boxes, waypoint);
    for (let index = 0; index < boxes.length; index++) occupied[boxes[index]] = 1;
    this.offerPushes(node, cost, tieCost, strays, lag);
    for (let index = 0; index < boxes.length; index++) occupied[boxes[index]] = 0;
  }

  private offerPushes(node: number, cost: number, tieCost: number, strays: number, lag: number): void {
    const { occupied, distances, visits, queue, vicinity, bars, tree } = this;
    const { exits } = this.stretch;
    const byMoves = this.tactic.by === 'moves';
    queue[0] = tree.keeperOf(node);
    visits[queue[0]] = node;
    for (let head = 0, tail = 1, ringEnd = 1, moves = 1; head < tail; head++) {
      if (head === ringEnd) {
        ringEnd = tail;
        moves++;
      }
      for (let heading = 0; heading < 4; heading++) {
        const next = exits[queue[head] * 4 + heading];
        if (next === WALL || visits[next] === node) continue;
        if (!occupied[next]) {
          visits[next] = node;
          queue[tail++] = next;
          continue;
        }
        const to = exits[next * 4 + heading];
        if (to === WALL || occupied[to] || distances[to] === UNREACHABLE) continue;
        const newLag = lag + distances[to] - distances[next];
        const newCost = cost + (byMoves ? moves : 1);
        if (newCost + newLag > this.limit) continue;
        const newStrays = vicinity.place(next, to, strays, newLag);
        if (newStrays < 0) continue;
        const newTieCost = tieCost + (byMoves ? 1 : moves);
        const guess = newCost * UNIT + newTieCost + vicinity.guess;
        if (guess > bars[newStrays]) this.exhaustive = false;
        else if (!this.makesBlock(to, heading) && !tree.has(node, next, to)) {
          const list = newCost * bars.length + newStrays;
          const added = this.workshop.waiting.add(list, node, next * 4 + heading, vicinity.waypoint, newTieCost, guess);
          if (!added) this.exhaustive = false;
        }
      }
    }
  }

  /** Whether a box pushed to `to` would complete a square of boxes and walls with a box off its target. */
  private makesBlock(to: Cell, heading: number): boolean {
    const { occupied, distances } = this;
    const { exits } = this.stretch;
    const ahead = exits[to * 4 + heading];
    if (ahead !== WALL && !occupied[ahead]) return false;
    for (let turn = 1; turn < 4; turn += 2) {
      const side = exits[to * 4 + (heading ^ turn)];
      if (side !== WALL && !occupied[side]) continue;
      const corner =
        side !== WALL ? exits[side * 4 + heading] : ahead !== WALL ? exits[ahead * 4 + (heading ^ turn)] : WALL;
      if (corner !== WALL && !occupied[corner]) continue;
      if (distances[to] > 0 || this.isAway(ahead) || this.isAway(side) || this.isAway(corner)) return true;
    }
    return false;
  }

  private isAway(box: Cell): boolean {
    return box !== WALL && this.distances[box] > 0;
  }
}
