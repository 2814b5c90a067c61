import { DIRECTIONS } from '../../../../core/grid';
import { PUSHES, STEPS } from '../moves';
import type { Square, BoxSide } from './board/board';
import { Detours } from './board/detours';
import { BoxSet } from './board/layout';
import type { Puzzle } from './board/puzzle';
import { Reach } from './board/reach';
import type { MacroMove } from './search';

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
