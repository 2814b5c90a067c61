import { DIRECTIONS } from '../../../core/grid';
import { PUSHES, STEPS } from '../moves';
import type { Square } from './board';
import { Layout } from './layout';
import type { Puzzle } from './puzzle';
import { Reach } from './reach';
import type { Haul } from './search';

/** LURD letters for hauls of one push each. */
export function spell({ board, budget, starts, keeper }: Puzzle, hauls: readonly Haul[]): string {
  const layout = new Layout(board, starts);
  const reach = new Reach(board, budget);
  let lurd = '';
  let at: Square = keeper;
  for (const { from, to } of hauls) {
    reach.explore(layout.blocked, board.next[from * 4 + (to & 3)]);
    for (let steps = reach.stepsTo(at); steps > 0; steps--) {
      const side = DIRECTIONS.findIndex((_, way) => reach.stepsTo(board.next[at * 4 + way]) === steps - 1);
      lurd += STEPS[DIRECTIONS[side]];
      at = board.next[at * 4 + side];
    }
    lurd += PUSHES[DIRECTIONS[(to & 3) ^ 2]];
    layout.move(from, to >> 2);
    at = from;
  }
  return lurd;
}
