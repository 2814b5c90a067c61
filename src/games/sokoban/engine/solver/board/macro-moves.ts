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

/** Lists everywhere that one box can be taken while the others stay put. */
export class MacroMoveFinder {
  /** The first `count` are the stances that the box can end in, nearest first, one for each keeper's region. */
  readonly destinations: Int32Array;
  /** The pushes or pulls to each of `ends`. */
  readonly lengths: Int32Array;
  /** The sides that the keeper can walk to at each of `ends`. */
  readonly sides: Uint8Array;
  count = 0;
  /** Traced without the box, if it can move. */
  readonly barriers: Barriers;
  /** The sides of each square that the box has been on. */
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
   * `box` has been lifted off `layout`, and `sides` has a bit for each side of it that the keeper could reach.
   * The box keeps off stances that are FAR in `nearest`.
   */
  find(boxSet: BoxSet, box: Square, sides: number, nearest: Uint16Array): void {
    const { puzzle, destinations: ends, lengths, seen } = this;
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
      this.advance(boxSet.blocked, ends[index] >> 2, this.sides[index], lengths[index] + 1, nearest);
    }
    seen[box] = 0;
    for (let index = 0; index < this.count; index++) seen[ends[index] >> 2] = 0;
    puzzle.budget.spend(this.count * 6 + boxSet.count * 3 + puzzle.board.islands);
  }

  /** How many regions the box would cut its own into, at one of `ends`. */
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

/** Turns hauls into LURD letters. It stops at the first win, as the game does. */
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
        const side = DIRECTIONS.findIndex((_, way) => reach.stepsTo(next[keeper * 4 + way]) === steps - 1);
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

/** The stance before each push of a haul, by the fewest pushes, and straight on where there is a choice. */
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
  throw new Error('The solver planned a haul that cannot be made.');
}
