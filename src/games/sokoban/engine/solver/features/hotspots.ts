import { Floor } from '../board/floor';
import type { Puzzle } from '../board/puzzle';
import { BoxSet, type BoxSide, type Square, WALL } from '../board/solver-board';

/** The table takes time for every pair of squares, so a larger board goes without. */
const LARGEST_BOARD = 500;

/**
 * Counts hotspots: boxes that stand between some other box and a target. Which squares hinder which is worked out once,
 * by walling up each square in turn and seeing which targets a lone box can still reach.
 */
export class Hotspots {
  /** After `measure`. */
  count = 0;
  /** For each square, the squares whose boxes lose a target when it is blocked. */
  private readonly hinders: Square[][];
  private readonly hinderedBy: Square[][];
  /** For each square, how many of the boxes a box there would hinder. */
  private readonly hinderedCount: Int32Array;
  /** For each square, how many boxes would become hotspots if a box came there. */
  private readonly newHotspots: Int32Array;
  private readonly measured: BoxSet;

  constructor(private readonly puzzle: Puzzle) {
    const { board, budget, isTarget, dead } = puzzle;
    this.measured = new BoxSet(board);
    this.hinders = Array.from({ length: board.size }, () => []);
    this.hinderedBy = Array.from({ length: board.size }, () => []);
    this.hinderedCount = new Int32Array(board.size);
    this.newHotspots = new Int32Array(board.size);
    if (board.size > LARGEST_BOARD) return;
    const floor = new Floor(board, budget);
    const usual = targetsInReach(puzzle, puzzle.floor, new Int32Array(board.size));
    for (let spot = 1; spot < board.size; spot++) {
      if (isTarget[spot] || dead[spot]) continue;
      const left = targetsInReachWithout(puzzle, floor, spot);
      for (let box = 1; box < board.size; box++) {
        if (box === spot || isTarget[box] || left[box] === usual[box]) continue;
        this.hinders[spot].push(box);
        this.hinderedBy[box].push(spot);
      }
    }
  }

  measure(boxSet: BoxSet): void {
    const { measured, hinderedCount, newHotspots } = this;
    for (let index = measured.count - 1; index >= 0; index--) {
      const box = measured.boxes[index];
      if (boxSet.blocked[box]) continue;
      measured.remove(box);
      for (const spot of this.hinderedBy[box]) hinderedCount[spot]--;
    }
    for (let index = 0; index < boxSet.count; index++) {
      const box = boxSet.boxes[index];
      if (measured.blocked[box]) continue;
      measured.add(box);
      for (const spot of this.hinderedBy[box]) hinderedCount[spot]++;
    }
    newHotspots.fill(0);
    this.count = 0;
    for (let index = 0; index < boxSet.count; index++) {
      const box = boxSet.boxes[index];
      if (hinderedCount[box] > 0) this.count++;
      else for (const square of this.hinders[box]) newHotspots[square]++;
    }
    this.puzzle.budget.spend(boxSet.count * 2 + (newHotspots.length >> 3));
  }

  /** What `count` would be with one more box. */
  countWith(square: Square): number {
    return this.count + this.newHotspots[square] + (this.hinderedCount[square] > 0 ? 1 : 0);
  }
}

/** A wall on `spot` may cut the floor in pieces, and the keeper may be in any of them. */
function targetsInReachWithout(puzzle: Puzzle, floor: Floor, spot: Square): Int32Array {
  const { board } = puzzle;
  const blocked = board.flags([WALL, spot]);
  const bySquare = new Int32Array(board.size);
  for (const beside of board.next.subarray(spot * 4, spot * 4 + 4)) {
    if (blocked[beside]) continue;
    floor.explore(blocked, beside);
    targetsInReach(puzzle, floor, bySquare);
    for (let index = 0; index < floor.count; index++) blocked[floor.squares[index]] = 1;
  }
  return bySquare;
}

/** Sets a bit in `bySquare` for each target that a lone box can reach. Beyond 32 targets, some share a bit. */
function targetsInReach({ board, targets, motion, budget }: Puzzle, floor: Floor, bySquare: Int32Array): Int32Array {
  const { next } = board;
  const byBoxSide = new Int32Array(next.length);
  const isQueued = new Uint8Array(next.length);
  const queue: BoxSide[] = [];
  const spread = (boxSide: BoxSide, bits: number): void => {
    if ((byBoxSide[boxSide] | bits) === byBoxSide[boxSide]) return;
    const sides = floor.sidesJoinedTo(boxSide);
    for (let other = boxSide & ~3; other <= (boxSide | 3); other++) {
      if (!(sides & (1 << (other & 3)))) continue;
      byBoxSide[other] |= bits;
      bySquare[other >> 2] |= bits;
      if (!isQueued[other]) queue.push(other);
      isQueued[other] = 1;
    }
  };
  targets.forEach((target, index) => {
    for (let side = 0; side < 4 && floor.has(target); side++) spread(target * 4 + side, 1 << index);
  });
  for (const boxSide of queue) {
    isQueued[boxSide] = 0;
    const before = next[motion === 'push' ? boxSide : boxSide ^ 2];
    if (floor.has(before)) spread(before * 4 + (boxSide & 3), byBoxSide[boxSide]);
  }
  budget.spend(queue.length * 2);
  return bySquare;
}
