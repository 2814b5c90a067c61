import type { Level, Position } from '../level';
import { Board, type Square, type Stance, WALL } from './board';
import type { Budget } from './budget';
import { Detours } from './detours';
import { distancesTo, FAR, type Motion } from './distances';

/** Boxes to bring from `starts` to `targets`, with the tables that every search of it shares. */
export class Puzzle {
  readonly isTarget: Uint8Array;
  /** The distance from each stance to the nearest target. FAR is a deadlock. */
  readonly nearest: Uint16Array;
  /** 1 where a box is lost whichever side the keeper is on, and at WALL. */
  readonly dead: Uint8Array;
  private table: Uint16Array | undefined;

  constructor(
    readonly board: Board,
    /** The board without its boxes. */
    readonly floor: Detours,
    readonly motion: Motion,
    readonly starts: readonly Square[],
    readonly targets: readonly Square[],
    /** Where the keeper is before the first push. */
    readonly keeper: Square,
    readonly budget: Budget,
  ) {
    this.isTarget = board.flags(targets);
    this.nearest = distancesTo(board, floor, targets, motion, budget);
    this.dead = new Uint8Array(board.size).fill(1);
    for (let stance = 0; stance < this.nearest.length; stance++) {
      if (this.nearest[stance] !== FAR) this.dead[stance >> 2] = 0;
    }
  }

  static of(level: Level, from: Position, budget: Budget): Puzzle {
    const board = new Board(level);
    const [starts, goals] = [from.boxes, level.goals].map((cells) => [...cells].map((cell) => board.squareOf(cell)));
    const keeper = board.squareOf(from.keeper);
    const floor = new Detours(board, budget);
    floor.explore(board.flags([WALL]), keeper);
    return new Puzzle(board, floor, 'push', starts, goals, keeper, budget);
  }

  /** The distance from each stance to each target, at `stance * targets.length + target`. Built on first use. */
  get distances(): Uint16Array {
    if (this.table) return this.table;
    const { board, floor, targets, motion, budget } = this;
    budget.claim(board.next.length * targets.length * 2);
    const table = new Uint16Array(board.next.length * targets.length);
    targets.forEach((target, column) => {
      const distances = distancesTo(board, floor, [target], motion, budget);
      for (let stance = 0; stance < distances.length; stance++) {
        table[stance * targets.length + column] = distances[stance];
      }
    });
    return (this.table = table);
  }

  stanceOf(box: Square, keeper: Square): Stance {
    return box * 4 + this.floor.sideFacing(box, keeper);
  }
}
