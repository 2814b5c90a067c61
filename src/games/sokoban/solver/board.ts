import { type Cell, DIRECTIONS, neighbour } from '../../../core/grid';
import type { Level } from '../level';

/** A floor cell, numbered from 1 in reading order. */
export type Square = number;

/** Stands for every wall, and for whatever lies beyond the edge. Its neighbours are itself. */
export const WALL: Square = 0;

/** An index into DIRECTIONS; `side ^ 2` is the opposite one. */
export type Side = number;

/** `square * 4 + side`: a box, and the side of it that the keeper stands on. */
export type Stance = number;

/** A level's floor as flat tables. */
export class Board {
  /** The number of squares, WALL included. */
  readonly size: number;
  /** The neighbour on each side, indexed like a stance. */
  readonly next: Int32Array;
  private readonly squares: Uint16Array;

  constructor(level: Level) {
    const cells = [...level.floor];
    this.size = cells.length + 1;
    this.squares = new Uint16Array(level.width * level.height);
    cells.forEach((cell, index) => (this.squares[cell] = index + 1));
    this.next = new Int32Array(this.size * 4);
    for (let stance = 4; stance < this.next.length; stance++) {
      const cell = neighbour(level, cells[(stance >> 2) - 1], DIRECTIONS[stance & 3]);
      if (cell !== undefined) this.next[stance] = this.squares[cell];
    }
  }

  squareOf(cell: Cell): Square {
    return this.squares[cell];
  }

  /** A table with 1 at each of `squares`. */
  flags(squares: Iterable<Square>): Uint8Array {
    const flags = new Uint8Array(this.size);
    for (const square of squares) flags[square] = 1;
    return flags;
  }
}
