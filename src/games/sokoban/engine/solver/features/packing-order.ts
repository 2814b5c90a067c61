import { FAR, Floor, nearestSide } from '../board/floor';
import type { Puzzle } from '../board/puzzle';
import { type BoxSet, type Square, WALL } from '../board/solver-board';

/** A box that should stand on `square` from one stage of the packing order until just before another. */
export interface Placement {
  readonly square: Square;
  readonly from: number;
  readonly until: number;
}

/** A box comes to the square `arrives`: from `leaves`, where an earlier step parked it, or else from anywhere. */
export interface PackingStep {
  readonly leaves: Square | undefined;
  readonly arrives: Square;
}

/**
 * The order in which to fill the targets, and where to park boxes meanwhile. It also measures how far along that order
 * a position is: the last stage at which every square that should have a box has one.
 */
export class PackingOrder {
  readonly placements: Placement[] = [];
  readonly lastStage: number;
  /** After `measure`: the stage reached, which is -1 until the first squares are all filled. */
  stage = 0;
  /** After `measure`: how many placements are still to be made. */
  left = 0;
  private readonly isFirst: Uint8Array;
  /**
   * By stage, the change in the number of wanted squares that are empty. `gapSquares` has the XOR of those squares,
   * which is the square itself when only one is empty.
   */
  private readonly gaps: Int32Array;
  private readonly gapSquares: Int32Array;
  /** The stage that one more box on each square would complete. */
  private readonly completes: Int32Array;

  /** The `first` squares, filled in any order, are stage 0. Each step is a stage more. */
  constructor(
    private readonly puzzle: Puzzle,
    first: readonly Square[],
    readonly steps: readonly PackingStep[] = [],
  ) {
    const since = new Map(first.map((square) => [square, 0]));
    const leave = (square: Square, until: number): void => {
      this.placements.push({ square, from: since.get(square) ?? 0, until });
      since.delete(square);
    };
    steps.forEach(({ leaves, arrives }, index) => {
      if (leaves !== undefined) leave(leaves, index + 1);
      since.set(arrives, index + 1);
    });
    for (const square of since.keys()) leave(square, steps.length + 1);
    this.lastStage = steps.length;
    this.isFirst = puzzle.board.flags(first);
    this.gaps = new Int32Array(steps.length + 2);
    this.gapSquares = new Int32Array(steps.length + 2);
    this.completes = new Int32Array(puzzle.board.size);
  }

  measure(blocked: Uint8Array): void {
    const { gaps, gapSquares, lastStage, completes } = this;
    for (let stage = 0; stage <= lastStage; stage++) gaps[stage] = gapSquares[stage] = 0;
    for (const { square, from, until } of this.placements) {
      completes[square] = 0;
      if (blocked[square]) continue;
      gaps[from]++;
      gaps[until]--;
      gapSquares[from] ^= square;
      gapSquares[until] ^= square;
    }
    this.stage = -1;
    for (let stage = 0, count = 0, square = 0; stage <= lastStage; stage++) {
      count += gaps[stage];
      square ^= gapSquares[stage];
      if (count === 0) this.stage = stage;
      if (count === 1) completes[square] = stage;
    }
    this.left = this.stage >= 0 ? lastStage - this.stage : lastStage + gaps[0];
    this.puzzle.budget.spend(this.placements.length);
  }

  /** What `left` would be with one more box. */
  leftWith(square: Square): number {
    const stage = this.completes[square];
    if (stage > 0 && stage > this.stage) return this.lastStage - stage;
    return this.stage < 0 ? this.left - this.isFirst[square] : this.left;
  }
}

/**
 * The squares that following a packing order will wall off from the targets still to be filled. A box on one is "out of
 * plan", and must be moved before that happens.
 */
export class OutOfPlanSquares {
  /** A box on each square is out of plan at every stage before this one. From then on the order wants a box there. */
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

  /** 1 if a box on this square is out of plan at this stage, else 0. */
  riskAt(square: Square, stage: number): number {
    return stage < this.riskUntil[square] ? 1 : 0;
  }

  count({ boxes, count }: BoxSet, stage: number): number {
    let atRisk = 0;
    for (let index = 0; index < count; index++) atRisk += this.riskAt(boxes[index], stage);
    return atRisk;
  }
}
