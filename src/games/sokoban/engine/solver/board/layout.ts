import { scramble } from '../../../../../core/random';
import { type SolverBoard, type Square, WALL } from './board';

/** The boxes on a board, changed in place. */
export class BoxSet {
  /** 1 at each box, and at WALL. */
  readonly blocked: Uint8Array;
  /** The first `count` are the boxes, in no order. */
  readonly boxes: Int32Array;
  count = 0;
  /** One bit a square. */
  readonly bits: Int32Array;
  hash = 0;
  private readonly slots: Int32Array;

  constructor(board: SolverBoard, boxes: Iterable<Square> = []) {
    this.blocked = board.flags([WALL]);
    this.boxes = new Int32Array(board.size);
    this.slots = new Int32Array(board.size);
    this.bits = new Int32Array((board.size + 31) >> 5);
    this.reset(boxes);
  }

  add(box: Square): void {
    this.slots[box] = this.count;
    this.boxes[this.count++] = box;
    this.toggle(box);
  }

  remove(box: Square): void {
    const last = this.boxes[--this.count];
    this.boxes[this.slots[box]] = last;
    this.slots[last] = this.slots[box];
    this.toggle(box);
  }

  reset(boxes: Iterable<Square> = []): void {
    while (this.count > 0) this.remove(this.boxes[0]);
    for (const box of boxes) this.add(box);
  }

  /** A copy, to go through while the layout changes. */
  list(): Square[] {
    const list: Square[] = [];
    for (let index = 0; index < this.count; index++) list.push(this.boxes[index]);
    return list;
  }

  /** The box keeps its place in `boxes`. */
  move(from: Square, to: Square): void {
    this.slots[to] = this.slots[from];
    this.boxes[this.slots[to]] = to;
    this.toggle(from);
    this.toggle(to);
  }

  /** Adds and removes boxes until one word of `bits` is as given. */
  setWord(index: number, word: number): void {
    for (let changed = this.bits[index] ^ word; changed !== 0; changed &= changed - 1) {
      const square = index * 32 + 31 - Math.clz32(changed & -changed);
      if (this.blocked[square]) this.remove(square);
      else this.add(square);
    }
  }

  private toggle(square: Square): void {
    this.blocked[square] ^= 1;
    this.bits[square >> 5] ^= 1 << square;
    this.hash ^= scramble(square);
  }
}
