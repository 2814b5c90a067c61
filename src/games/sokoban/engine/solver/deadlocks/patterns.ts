import { type SolverBoard, type Square, WALL } from '../board/board';
import type { BoxSet } from '../board/layout';
import type { Reach } from '../board/reach';
import type { Budget } from '../budget';

interface Pattern {
  readonly boxes: Int32Array;
  /** One bit for each square that the keeper may be on. */
  readonly keeper: Int32Array;
}

/** Groups of boxes that have been proved lost, whatever else is on the board. */
export class DeadlockPatterns {
  private readonly all: Pattern[] = [];
  private readonly bySquare = new Map<Square, Pattern[]>();

  constructor(
    private readonly board: SolverBoard,
    private readonly budget: Budget,
  ) {}

  get count(): number {
    return this.all.length;
  }

  learn(boxSet: BoxSet, reach: Reach): void {
    const pattern = {
      boxes: boxSet.boxes.slice(0, boxSet.count),
      keeper: this.budget.ints((this.board.size + 31) >> 5),
    };
    this.budget.claim(500);
    for (const square of reach.squares.subarray(0, reach.count)) pattern.keeper[square >> 5] |= 1 << square;
    this.all.push(pattern);
    for (const box of pattern.boxes) {
      const list = this.bySquare.get(box);
      if (list) list.push(pattern);
      else this.bySquare.set(box, [pattern]);
    }
  }

  /** Looks only at the patterns that have a box on `moved`, which need not be in `blocked` yet. */
  matchAt(blocked: Uint8Array, keeper: Square, moved: Square): boolean {
    const list = this.bySquare.get(moved);
    return list !== undefined && this.match(list, 0, blocked, keeper, moved);
  }

  /** Looks only at the patterns learned since `count` was `known`. */
  matchSince(blocked: Uint8Array, keeper: Square, known: number): boolean {
    return this.match(this.all, known, blocked, keeper, WALL);
  }

  private match(list: readonly Pattern[], first: number, blocked: Uint8Array, keeper: Square, moved: Square): boolean {
    this.budget.spend(list.length - first);
    for (let index = first; index < list.length; index++) {
      const { boxes } = list[index];
      let found = 0;
      while (found < boxes.length && (blocked[boxes[found]] || boxes[found] === moved)) found++;
      if (found === boxes.length && list[index].keeper[keeper >> 5] & (1 << keeper)) return true;
    }
    return false;
  }
}
