import type { Cell } from '../../../../core/grid';
import { pushDistances, UNREACHABLE, WALL } from '../floor-plan';
import type { Metric } from '../moves';
import { BeamTree } from './beam-tree';
import type { SolutionSegment } from './segment';
import { Vicinity } from './vicinity';
import { ESTIMATE, EXIT, PARENT, TIE_COST, type WaitingPushes, WAYPOINT } from './waiting-pushes';

/** What one move or push counts for in an estimate. Sixteenths let the weights be whole numbers. */
const UNIT = 16;
const POLL_EVERY = 256;
/** Extra places in the beam for positions with no strays, so that the known solution itself is not crowded out. */
const SPARE = 8;

export interface BeamSettings {
  readonly by: Metric;
  /** Positions kept for each cost and each number of strays. */
  readonly width: number;
  readonly maxStrays: number;
  /** This and `detour` are weights as in `EstimateWeights`, in sixteenths of a move or push. */
  readonly distance: number;
  readonly detour: number;
}

/** Allocated once for an optimisation, and reused by each of its beam searches. */
export interface BeamResources {
  readonly memory: ArrayBuffer;
  readonly waiting: WaitingPushes;
  /** Counts positions, and tells whether to stop. */
  spend(positions: number): boolean;
}

/**
 * Looks for a shorter way through one segment of a known solution. It is a beam search: it goes through positions in
 * order of cost, and at each cost keeps only those with the best estimates.
 *
 * It stays near the known solution by limiting strays, which are boxes that are not where the closest waypoint has
 * them. A stray can be a box on a new route, or one pushed earlier or later than before, so the search both re-routes
 * and re-orders. Each number of strays has a beam of its own, so that positions with many, which mostly lead nowhere,
 * cannot crowd out those with few.
 */
export class BeamSearch {
  /** Nothing was left out but deadlocks, so the result is the best there is for the segment. */
  exhaustive: boolean;

  private readonly tree: BeamTree;
  private readonly vicinity: Vicinity;
  private readonly distances: Int32Array;
  /** The cost of the known solution. Anything dearer is dropped. */
  private readonly limit: number;
  /** The width asked for, or as near as the memory allows. */
  private readonly width: number;
  /**
   * By number of strays: pushes with a higher estimate are not queued, since the beam has lately had no room for such.
   */
  private readonly cutoffs: Int32Array;
  private readonly boxes: Uint16Array;
  private readonly occupied: Uint8Array;
  private readonly visits: Int32Array;
  private readonly queue: Int32Array;
  private stopped = false;
  private finished = false;
  /** The position that rejoins the known solution with the greatest saving, and how many of its moves that replaces. */
  private best = { node: 0, replaces: 0, gain: 0, tieGain: 0 };

  constructor(
    private readonly segment: SolutionSegment,
    private readonly settings: BeamSettings,
    private readonly resources: BeamResources,
  ) {
    const { by, width, maxStrays, distance, detour } = settings;
    const cells = segment.exits.length / 4;
    this.exhaustive = maxStrays >= segment.boxes.length;
    this.distances = pushDistances(segment.exits, segment.targets);
    const pushes = segment.waypoints.length - 1;
    this.limit = by === 'moves' ? Math.min(segment.lurd.length, pushes * cells) : pushes;
    this.tree = new BeamTree(segment, (this.limit + 1) * (width * (maxStrays + 1) + SPARE), resources.memory);
    this.width = Math.min(width, Math.ceil(this.tree.capacity / (this.limit * maxStrays)));
    const [move, push] = by === 'moves' ? [UNIT, 1] : [1, UNIT];
    this.vicinity = new Vicinity(segment, this.distances, maxStrays, { move, push, distance, detour });
    this.cutoffs = new Int32Array(maxStrays + 1).fill(2 ** 30);
    this.boxes = new Uint16Array(segment.boxes.length);
    this.occupied = new Uint8Array(cells);
    this.visits = new Int32Array(cells).fill(-1);
    this.queue = new Int32Array(cells);
    resources.waiting.reset((this.limit + 1) * (maxStrays + 1));
  }

  /**
   * Moves for the segment that are no worse than its own. If the search is stopped, they include the savings so far.
   */
  run(): string {
    const { waiting } = this.resources;
    this.expand(0, 0, 0, 0, 0);
    for (let cost = 1; cost <= this.limit && waiting.size > 0 && !this.finished && !this.stopped; cost++) {
      for (let strays = 0; strays <= this.settings.maxStrays; strays++) this.advance(cost, strays);
    }
    this.exhaustive &&= this.finished && !this.stopped;
    return this.tree.lurdTo(this.best.node) + this.segment.lurd.slice(this.best.replaces);
  }

  /** For a node that is the same position as a waypoint. Keeps it if it saves at least as much as the best so far. */
  private rejoin(node: number, cost: number, tieCost: number, waypoint: number): void {
    const { moves } = this.segment.waypoints[waypoint];
    const [gain, tieGain] =
      this.settings.by === 'moves' ? [moves - cost, waypoint - tieCost] : [waypoint - cost, moves - tieCost];
    if ((gain - this.best.gain || tieGain - this.best.tieGain) >= 0)
      this.best = { node, replaces: moves, gain, tieGain };
  }

  /** Makes the waiting pushes of one cost and number of strays, best first, until the beam is full. */
  private advance(cost: number, strays: number): void {
    const { tree, cutoffs } = this;
    const { waiting } = this.resources;
    const { fields } = waiting;
    let room = this.width + (strays === 0 ? SPARE : 0);
    cutoffs[strays] += UNIT;
    waiting.drain(cost * cutoffs.length + strays, (push) => {
      if (room === 0 || tree.size === tree.capacity || this.stopped) {
        cutoffs[strays] = fields[push + ESTIMATE] + 3 * UNIT;
        return (this.exhaustive = false);
      }
      const node = tree.enter(fields[push + PARENT], fields[push + EXIT] >> 2, fields[push + EXIT] & 3);
      if (node < 0) return true;
      room--;
      if (node % POLL_EVERY === 0) this.stopped = this.resources.spend(POLL_EVERY);
      this.expand(node, cost, fields[push + TIE_COST], strays, fields[push + WAYPOINT]);
      return true;
    });
  }

  private expand(node: number, cost: number, tieCost: number, strays: number, waypoint: number): void {
    const { boxes, occupied, distances, segment } = this;
    const keeper = this.tree.keeperOf(node);
    this.tree.copyBoxes(node, boxes);
    let distance = 0;
    for (let index = 0; index < boxes.length; index++) distance += distances[boxes[index]];
    // The start does not count as the end, because a level that starts solved needs a push.
    if (distance === 0 && node > 0 && (segment.isLast || keeper === segment.waypoints.at(-1)?.keeper)) {
      this.finished = true;
      return this.rejoin(node, cost, tieCost, segment.waypoints.length - 1);
    }
    if (strays === 0 && keeper === segment.waypoints[waypoint].keeper) this.rejoin(node, cost, tieCost, waypoint);
    this.vicinity.setPosition(boxes, waypoint);
    for (let index = 0; index < boxes.length; index++) occupied[boxes[index]] = 1;
    this.offerPushes(node, cost, tieCost, strays, distance);
    for (let index = 0; index < boxes.length; index++) occupied[boxes[index]] = 0;
  }

  /** Walks the keeper's region breadth first, and queues each push that could still match or beat the known cost. */
  private offerPushes(node: number, cost: number, tieCost: number, strays: number, distance: number): void {
    const { occupied, distances, visits, queue, vicinity, cutoffs, tree } = this;
    const { exits } = this.segment;
    const byMoves = this.settings.by === 'moves';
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
        const newDistance = distance + distances[to] - distances[next];
        const newCost = cost + (byMoves ? moves : 1);
        if (newCost + newDistance > this.limit) continue;
        const newStrays = vicinity.straysAfter(next, to, strays, newDistance);
        if (newStrays < 0) continue;
        const newTieCost = tieCost + (byMoves ? 1 : moves);
        const estimate = newCost * UNIT + newTieCost + vicinity.estimate;
        if (estimate > cutoffs[newStrays]) this.exhaustive = false;
        else if (!this.makesFrozenSquare(to, heading) && !tree.has(node, next, to)) {
          const list = newCost * cutoffs.length + newStrays;
          const added = this.resources.waiting.add(
            list,
            node,
            next * 4 + heading,
            vicinity.waypoint,
            newTieCost,
            estimate,
          );
          if (!added) this.exhaustive = false;
        }
      }
    }
  }

  /**
   * Whether a box pushed to `to` would complete a 2x2 block of boxes and walls with a box off its target: a deadlock.
   */
  private makesFrozenSquare(to: Cell, heading: number): boolean {
    const { occupied, distances } = this;
    const { exits } = this.segment;
    const ahead = exits[to * 4 + heading];
    if (ahead !== WALL && !occupied[ahead]) return false;
    for (let turn = 1; turn < 4; turn += 2) {
      const side = exits[to * 4 + (heading ^ turn)];
      if (side !== WALL && !occupied[side]) continue;
      const corner =
        side !== WALL ? exits[side * 4 + heading] : ahead !== WALL ? exits[ahead * 4 + (heading ^ turn)] : WALL;
      if (corner !== WALL && !occupied[corner]) continue;
      if (distances[to] > 0 || this.isOffTarget(ahead) || this.isOffTarget(side) || this.isOffTarget(corner))
        return true;
    }
    return false;
  }

  private isOffTarget(box: Cell): boolean {
    return box !== WALL && this.distances[box] > 0;
  }
}
