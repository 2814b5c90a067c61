import { DIRECTIONS } from '../../../../../core/grid';
import { PUSHES, STEPS } from '../../moves';
import { Barriers } from './barriers';
import { Detours, FAR } from './floor';
import type { Puzzle } from './puzzle';
import { Reach } from './regions';
import { BoxSet, type BoxSide, type Square } from './solver-board';

/** One box, pushed any number of times while the others stay put. */
export interface MacroMove {
  readonly from: Square;
  readonly to: Square;
  /** A square that the keeper can walk to afterwards. */
  readonly keeper: Square;
}

/**
 * Lists the macro moves of one box: everywhere that it can be taken while the others stay put. It searches breadth
 * first, and leaves the results in arrays that the next call overwrites.
 */
export class MacroMoveFinder {
  /**
   * The first `count` are where the box can end, as BoxSides, nearest first, one for each region left to the keeper.
   */
  readonly destinations: Int32Array;
  /** The pushes or pulls to each of `destinations`. */
  readonly lengths: Int32Array;
  /** A bit for each side of the box that the keeper can walk to, at each of `destinations`. */
  readonly sides: Uint8Array;
  count = 0;
  /** The barriers of the position without the box. `find` leaves them as they were if the box cannot move. */
  readonly barriers: Barriers;
  /** For each square, a bit for each side that the keeper has been on with the box there. */
  private readonly seen: Uint8Array;

  constructor(private readonly puzzle: Puzzle) {
    const { board, budget } = puzzle;
    this.destinations = budget.ints(board.next.length);
    this.lengths = budget.ints(board.next.length);
    this.sides = new Uint8Array(board.next.length);
    this.seen = new Uint8Array(board.size);
    this.barriers = new Barriers(board);
  }

  /**
   * The caller has removed `box` from `boxSet`, and `sides` has a bit for each side of it that the keeper could reach.
   * The box avoids every BoxSide that is FAR in `nearest`.
   */
  find(boxSet: BoxSet, box: Square, sides: number, nearest: Uint16Array): void {
    const { puzzle, destinations, lengths, seen } = this;
    this.count = 0;
    let canMove = false;
    for (let side = 0; side < 4 && !canMove; side++) {
      canMove = (sides & (1 << side)) !== 0 && puzzle.canAdvance(boxSet.blocked, box * 4 + side);
    }
    if (!canMove) return;
    this.barriers.trace(boxSet);
    seen[box] = sides;
    this.advance(boxSet.blocked, box, sides, 1, nearest);
    for (let index = 0; index < this.count; index++) {
      this.advance(boxSet.blocked, destinations[index] >> 2, this.sides[index], lengths[index] + 1, nearest);
    }
    seen[box] = 0;
    for (let index = 0; index < this.count; index++) seen[destinations[index] >> 2] = 0;
    puzzle.budget.spend(this.count * 6 + boxSet.count * 3 + puzzle.board.islands);
  }

  /** How many pieces the box would cut its region into, at one of `destinations`. */
  piecesAt(index: number): number {
    return this.barriers.piecesAround(this.destinations[index] >> 2, this.sides[index]);
  }

  private advance(blocked: Uint8Array, box: Square, sides: number, length: number, nearest: Uint16Array): void {
    const { seen, puzzle } = this;
    for (let side = 0; side < 4; side++) {
      if (!(sides & (1 << side))) continue;
      const to: BoxSide = puzzle.advance(box * 4 + side);
      const square = to >> 2;
      if (seen[square] & (1 << side) || blocked[square] || nearest[to] === FAR) continue;
      if (blocked[puzzle.board.next[to]]) continue;
      const joined = this.barriers.sidesJoinedTo(to);
      seen[square] |= joined;
      this.destinations[this.count] = to;
      this.sides[this.count] = joined;
      this.lengths[this.count++] = length;
    }
  }
}

/** Turns macro moves into LURD letters. It stops at the first win, as the game does. */
export function lurdOf(puzzle: Puzzle, macroMoves: readonly MacroMove[]): string {
  const { board, budget, targets } = puzzle;
  const { next } = board;
  const boxSet = new BoxSet(board, puzzle.starts);
  const reach = new Reach(board, budget);
  const detours = new Detours(board, budget);
  let keeper: Square = puzzle.keeper;
  let lurd = '';
  for (const macroMove of macroMoves) {
    boxSet.remove(macroMove.from);
    detours.explore(boxSet.blocked, keeper);
    boxSet.add(macroMove.from);
    for (const push of pushesOf(puzzle, detours, keeper, macroMove)) {
      reach.explore(boxSet.blocked, next[push]);
      for (let steps = reach.stepsTo(keeper); steps > 0; steps--) {
        const side = DIRECTIONS.findIndex((_, each) => reach.stepsTo(next[keeper * 4 + each]) === steps - 1);
        lurd += STEPS[DIRECTIONS[side]];
        keeper = next[keeper * 4 + side];
      }
      lurd += PUSHES[DIRECTIONS[(push & 3) ^ 2]];
      keeper = push >> 2;
      boxSet.move(keeper, next[push ^ 2]);
      if (targets.every((goal) => boxSet.blocked[goal])) return lurd;
    }
  }
  return lurd;
}

/** The BoxSide before each push of a macro move, by the fewest pushes, and straight on where there is a choice. */
function pushesOf(puzzle: Puzzle, detours: Detours, keeper: Square, macroMove: MacroMove): BoxSide[] {
  const start = macroMove.from * 4 + detours.sideFacing(macroMove.from, keeper);
  const endComponent = detours.componentOf(macroMove.to * 4 + detours.sideFacing(macroMove.to, macroMove.keeper));
  const earlier = new Map<BoxSide, { arrival: BoxSide; push: BoxSide } | undefined>([[start, undefined]]);
  for (const arrival of earlier.keys()) {
    if (arrival >> 2 === macroMove.to && detours.componentOf(arrival) === endComponent) {
      const pushes: BoxSide[] = [];
      for (let step = earlier.get(arrival); step; step = earlier.get(step.arrival)) pushes.push(step.push);
      return pushes.reverse();
    }
    for (const push of [arrival, arrival ^ 1, arrival ^ 3, arrival ^ 2]) {
      const to = puzzle.advance(push);
      if (detours.componentOf(push) !== detours.componentOf(arrival) || !detours.has(to >> 2) || earlier.has(to))
        continue;
      earlier.set(to, { arrival, push });
    }
    puzzle.budget.spend(20);
  }
  throw new Error('The solver planned a macro move that cannot be made.');
}
