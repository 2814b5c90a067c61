import type { Cell } from '../../../../core/grid';
import { WALL } from '../floor-plan';
import type { SolutionSegment } from './segment';

/** Waypoints are compared 32 at a time, as the bits of a word. Only this many words round the last match are tried. */
const WORDS = 4;
const FAR = 0xffff;

export interface EstimateWeights {
  /** What a move and a push of the known solution count for. */
  readonly move: number;
  readonly push: number;
  /** What each step from the keeper to the waypoint's keeper counts for. */
  readonly detour: number;
  /** What it counts for that the boxes are one push further from their targets than they are at the waypoint. */
  readonly distance: number;
}

/**
 * Compares positions with the known solution. For each it finds the waypoints that differ from it in the fewest boxes
 * (its strays), and from the most promising of those it estimates the cost that is left. Call `setPosition` for a
 * position, then `straysAfter` for each push from it.
 */
export class Vicinity {
  /** After `straysAfter`: the most promising waypoint, and the estimate made from it. */
  waypoint = 0;
  estimate = 0;

  private readonly words: number;
  /** By cell, a bit for each waypoint at which it holds a box. */
  private readonly held: Int32Array;
  /**
   * At `word * (maxStrays + 3) + count`, a bit for each waypoint from which the position has fewer than `count` strays.
   */
  private readonly fewer: Int32Array;
  private readonly remaining: Int32Array;
  private readonly walks: Uint16Array;
  private firstWord = 0;
  private lastWord = 0;

  constructor(
    private readonly segment: SolutionSegment,
    distances: Int32Array,
    private readonly maxStrays: number,
    private readonly weights: EstimateWeights,
  ) {
    const { exits, waypoints, boxes } = segment;
    this.words = (waypoints.length + 31) >> 5;
    this.held = new Int32Array((exits.length / 4) * this.words);
    this.fewer = new Int32Array(this.words * (maxStrays + 3));
    this.remaining = new Int32Array(waypoints.length);
    this.walks = new Uint16Array((exits.length / 4) * waypoints.length).fill(FAR);
    const cells = boxes.slice();
    waypoints.forEach(({ keeper, box, moves }, index) => {
      if (index > 0) cells[cells.indexOf(keeper)] = box;
      let distance = 0;
      for (const cell of cells) {
        this.held[cell * this.words + (index >> 5)] |= 1 << index;
        distance += distances[cell];
      }
      const pushesLeft = waypoints.length - 1 - index;
      this.remaining[index] =
        (segment.lurd.length - moves) * weights.move + pushesLeft * weights.push - distance * weights.distance;
      this.measureWalks(keeper, index);
    });
  }

  private measureWalks(from: Cell, waypoint: number): void {
    const { exits, waypoints } = this.segment;
    const { walks } = this;
    const queue = [from];
    walks[from * waypoints.length + waypoint] = 0;
    for (const cell of queue) {
      for (let exit = cell * 4; exit < cell * 4 + 4; exit++) {
        const at = exits[exit] * waypoints.length + waypoint;
        if (exits[exit] === WALL || walks[at] !== FAR) continue;
        walks[at] = walks[cell * waypoints.length + waypoint] + 1;
        queue.push(exits[exit]);
      }
    }
  }

  setPosition(boxes: Uint16Array, near: number): void {
    const { held, fewer, words } = this;
    const top = this.maxStrays + 2;
    this.firstWord = Math.max(0, (near >> 5) - 1);
    this.lastWord = this.firstWord;
    for (let word = this.firstWord; word < Math.min(words, this.firstWord + WORDS); word++) {
      const base = word * (top + 1);
      const spare = Math.max(0, word * 32 + 32 - this.remaining.length);
      for (let count = 1; count <= top; count++) fewer[base + count] = -1 >>> spare;
      for (let index = 0; index < boxes.length && fewer[base + top] !== 0; index++) {
        const present = held[boxes[index] * words + word];
        if (present === -1) continue;
        for (let at = base + top; at > base; at--) fewer[at] = (fewer[at] & present) | fewer[at - 1];
      }
      if (fewer[base + top] !== 0) this.lastWord = word;
    }
  }

  /**
   * The number of strays after a push, or -1 for too many. `before` is the number before it, and `distance` the sum of
   * the boxes' distances to their targets after it.
   */
  straysAfter(from: Cell, to: Cell, before: number, distance: number): number {
    const { held, fewer, words, remaining, walks, maxStrays } = this;
    const { detour } = this.weights;
    const row = from * remaining.length;
    for (let strays = Math.max(0, before - 1); strays <= maxStrays; strays++) {
      let best = 2 ** 30;
      for (let word = this.firstWord; word <= this.lastWord; word++) {
        const at = word * (maxStrays + 3) + strays;
        const arrives = held[to * words + word];
        const spared = ~held[from * words + word];
        let matches = fewer[at] | (fewer[at + 1] & (arrives | spared)) | (fewer[at + 2] & arrives & spared);
        for (; matches !== 0; matches &= matches - 1) {
          const waypoint = word * 32 + 31 - Math.clz32(matches & -matches);
          const estimate = remaining[waypoint] + walks[row + waypoint] * detour;
          if (estimate > best) continue;
          best = estimate;
          this.waypoint = waypoint;
        }
      }
      if (best === 2 ** 30) continue;
      this.estimate = best + distance * this.weights.distance;
      return strays;
    }
    return -1;
  }
}
