import type { Budget } from '../budget';
import type { SolverBoard, Square, BoxSide } from './board';
import { Detours } from './detours';

export const FAR = 0xffff;

/** Searches run forwards by pushing, or backwards from the solved position by pulling. */
export type BoxMotion = 'push' | 'pull';

/** The squares that a lone box and the keeper may use, and how far the box has to go on them. */
export class Floor extends Detours {
  private readonly queue: Int32Array;

  constructor(board: SolverBoard, budget: Budget) {
    super(board, budget);
    this.queue = new Int32Array(board.next.length);
  }

  /** For each stance, the fewest pushes or pulls that bring the box to any of `targets`, or FAR. */
  distancesTo(
    targets: Iterable<Square>,
    motion: BoxMotion,
    distances: Uint16Array = new Uint16Array(this.queue.length),
  ): Uint16Array {
    const { queue } = this;
    const { next } = this.board;
    const back = motion === 'push' ? 0 : 2;
    let count = 0;
    distances.fill(FAR);
    for (const target of targets) {
      if (!this.has(target)) continue;
      for (let side = 0; side < 4; side++) count = this.enter(distances, target * 4 + side, 0, count);
    }
    for (let index = 0; index < count; index++) {
      const boxSide = queue[index];
      const before = next[boxSide ^ back];
      if (!this.has(before)) continue;
      count = this.enter(distances, before * 4 + (boxSide & 3), Math.min(distances[boxSide] + 1, FAR - 1), count);
    }
    this.budget.spend(count + (next.length >> 4));
    return distances;
  }

  /** Queues a stance, with the others that the keeper can walk to from it. Returns the queue's new length. */
  private enter(distances: Uint16Array, boxSide: BoxSide, distance: number, count: number): number {
    if (distances[boxSide] !== FAR) return count;
    const sides = this.sidesJoinedTo(boxSide);
    for (let side = 0; side < 4; side++) {
      if (!(sides & (1 << side))) continue;
      distances[(boxSide & ~3) + side] = distance;
      this.queue[count++] = (boxSide & ~3) + side;
    }
    return count;
  }
}

/** A square's distance from whichever side of it suits best. */
export function nearestSide(distances: Uint16Array, square: Square): number {
  const boxSide = square * 4;
  return Math.min(distances[boxSide], distances[boxSide + 1], distances[boxSide + 2], distances[boxSide + 3]);
}
