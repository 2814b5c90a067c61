import { type Square, WALL } from '../board/board';
import { FAR, Floor, nearestSide } from '../board/floor';
import type { BoxSet } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import type { PackingOrder } from './plan';

/** Knows the squares that a plan will wall off from what is left to fill. Boxes there must get out in time. */
export class OutOfPlanSquares {
  /** A box on each square is at risk at every stage before this one, when the plan wants a box there. */
  private readonly riskUntil: Int32Array;

  constructor({ board, budget, motion, dead }: Puzzle, { placements, steps, lastStage }: PackingOrder) {
    this.riskUntil = new Int32Array(board.size).fill(-1);
    const floor = new Floor(board, budget);
    const walls = board.flags([WALL]);
    const distances = new Uint16Array(board.next.length);
    steps.forEach(({ arrives }, stage) => {
      for (const { square, from, until } of placements) if (from === stage && until > lastStage) walls[square] = 1;
      const later = steps.slice(stage).map((step) => step.arrives);
      floor.explore(walls, arrives);
      floor.distancesTo(later, motion, distances);
      for (let square = 1; square < board.size; square++) {
        if (!walls[square] && !dead[square] && nearestSide(distances, square) === FAR)
          this.riskUntil[square] = lastStage;
      }
    });
    for (const { square, from } of placements) this.riskUntil[square] = Math.min(this.riskUntil[square], from);
  }

  /** 1 or 0. */
  riskAt(square: Square, stage: number): number {
    return stage < this.riskUntil[square] ? 1 : 0;
  }

  count({ boxes, count }: BoxSet, stage: number): number {
    let atRisk = 0;
    for (let index = 0; index < count; index++) atRisk += this.riskAt(boxes[index], stage);
    return atRisk;
  }
}
