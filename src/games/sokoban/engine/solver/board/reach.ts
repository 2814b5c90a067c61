import type { Budget } from '../budget';
import type { SolverBoard, Square } from './board';

/** Where the keeper can walk. */
export class Reach {
  /** The first `count` are the squares reached, nearest first. */
  readonly squares: Int32Array;
  count = 0;
  /** The steps to each square, plus `base`. Raising `base` forgets the last walk without clearing anything. */
  private readonly marks: Int32Array;
  private base = 0;

  constructor(
    private readonly board: SolverBoard,
    private readonly budget: Budget,
  ) {
    this.squares = new Int32Array(board.size);
    this.marks = new Int32Array(board.size);
  }

  /** Returns the lowest square reached, which names the region. */
  explore(blocked: Uint8Array, keeper: Square): Square {
    const { squares, marks } = this;
    const { next, size } = this.board;
    if (this.base > 1e9) {
      marks.fill(0);
      this.base = 0;
    }
    const base = (this.base += size);
    let lowest = keeper;
    let count = 1;
    squares[0] = keeper;
    marks[keeper] = base;
    for (let index = 0; index < count; index++) {
      const square = squares[index];
      const mark = marks[square] + 1;
      if (square < lowest) lowest = square;
      for (let way = square * 4, end = way + 4; way < end; way++) {
        const beside = next[way];
        if (blocked[beside] !== 0 || marks[beside] >= base) continue;
        marks[beside] = mark;
        squares[count++] = beside;
      }
    }
    this.count = count;
    this.budget.spend(count);
    return lowest;
  }

  has(square: Square): boolean {
    return this.marks[square] >= this.base;
  }

  /** Negative for a square that was not reached. */
  stepsTo(square: Square): number {
    return this.marks[square] - this.base;
  }
}
