import { DIRECTIONS } from '../../../../core/grid';
import { PUSHES, STEPS } from '../moves';
import type { Square, Stance } from './board/board';
import { Detours } from './board/detours';
import { Layout } from './board/layout';
import type { Puzzle } from './board/puzzle';
import { Reach } from './board/reach';
import type { Haul } from './search';

/** Turns hauls into LURD letters. It stops at the first win, as the game does. */
export function spell(puzzle: Puzzle, hauls: readonly Haul[]): string {
  const { board, budget, targets } = puzzle;
  const { next } = board;
  const layout = new Layout(board, puzzle.starts);
  const reach = new Reach(board, budget);
  const detours = new Detours(board, budget);
  let keeper: Square = puzzle.keeper;
  let lurd = '';
  for (const haul of hauls) {
    layout.remove(haul.from);
    detours.explore(layout.blocked, keeper);
    layout.add(haul.from);
    for (const push of pushesOf(puzzle, detours, keeper, haul)) {
      reach.explore(layout.blocked, next[push]);
      for (let steps = reach.stepsTo(keeper); steps > 0; steps--) {
        const side = DIRECTIONS.findIndex((_, way) => reach.stepsTo(next[keeper * 4 + way]) === steps - 1);
        lurd += STEPS[DIRECTIONS[side]];
        keeper = next[keeper * 4 + side];
      }
      lurd += PUSHES[DIRECTIONS[(push & 3) ^ 2]];
      keeper = push >> 2;
      layout.move(keeper, next[push ^ 2]);
      if (targets.every((goal) => layout.blocked[goal])) return lurd;
    }
  }
  return lurd;
}

/** The stance before each push of a haul, by the fewest pushes, and straight on where there is a choice. */
function pushesOf(puzzle: Puzzle, detours: Detours, keeper: Square, haul: Haul): Stance[] {
  const start = haul.from * 4 + detours.sideFacing(haul.from, keeper);
  const endZone = detours.zoneOf(haul.to * 4 + detours.sideFacing(haul.to, haul.keeper));
  const earlier = new Map<Stance, { arrival: Stance; push: Stance } | undefined>([[start, undefined]]);
  for (const arrival of earlier.keys()) {
    if (arrival >> 2 === haul.to && detours.zoneOf(arrival) === endZone) {
      const pushes: Stance[] = [];
      for (let step = earlier.get(arrival); step; step = earlier.get(step.arrival)) pushes.push(step.push);
      return pushes.reverse();
    }
    for (const push of [arrival, arrival ^ 1, arrival ^ 3, arrival ^ 2]) {
      const to = puzzle.advance(push);
      if (detours.zoneOf(push) !== detours.zoneOf(arrival) || !detours.has(to >> 2) || earlier.has(to)) continue;
      earlier.set(to, { arrival, push });
    }
    puzzle.budget.spend(20);
  }
  throw new Error('The solver planned a haul that cannot be made.');
}
