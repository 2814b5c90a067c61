import type { Cell, Size } from './grid';

/** An immutable set of cells, one bit each, so that a changed copy is cheap. Iterates in reading order. */
export class CellSet implements Iterable<Cell> {
  private constructor(
    private readonly words: readonly number[],
    readonly size: number,
  ) {}

  static of(board: Size, cells: Iterable<Cell>): CellSet {
    const words = new Array<number>(Math.ceil((board.width * board.height) / 32)).fill(0);
    let size = 0;
    for (const cell of cells) {
      if (!(words[cell >> 5] & (1 << cell))) size++;
      words[cell >> 5] |= 1 << cell;
    }
    return new CellSet(words, size);
  }

  has(cell: Cell): boolean {
    return (this.words[cell >> 5] & (1 << cell)) !== 0;
  }

  /** `from` must be in the set, and `to` must not. */
  moved(from: Cell, to: Cell): CellSet {
    const words = this.words.slice();
    words[from >> 5] ^= 1 << from;
    words[to >> 5] ^= 1 << to;
    return new CellSet(words, this.size);
  }

  equals(other: CellSet): boolean {
    return this.words.every((word, index) => word === other.words[index]);
  }

  *[Symbol.iterator](): Iterator<Cell> {
    for (let index = 0; index < this.words.length; index++) {
      for (let rest = this.words[index]; rest !== 0; rest &= rest - 1) {
        yield index * 32 + 31 - Math.clz32(rest & -rest);
      }
    }
  }
}
