import { type Entry, judge } from '../../games/sokoban/collection';
import { parOf, starsFor } from '../../games/sokoban/par';
import type { App } from '../mode';
import { bestBy, type Solution, solutionsOf, SOLUTIONS_FILE, unassisted } from '../saves/solutions';
import type { Panel } from '../view';

// What a player has achieved on a level.

export function solutionsOn({ ports, player }: App, entry: Entry): Solution[] {
  // Judging every level of a long collection takes a while, and a newcomer has solved none.
  const level = ports.store.read(SOLUTIONS_FILE).length > 0 ? judge(entry).level : undefined;
  return level ? solutionsOf(ports.store, player, level) : [];
}

export const formatStars = (stars: number): string => '★'.repeat(stars) + '☆'.repeat(3 - stars);

/** Undefined for a level with no par. Only a solution without help earns stars. */
export function starsOn(app: App, entry: Entry): number | undefined {
  const par = parOf(entry);
  const best = bestBy('moves', unassisted(solutionsOn(app, entry)));
  return par === undefined ? undefined : best ? starsFor(best.score.moves, par) : 0;
}

export const formatCounts = ({ moves, pushes }: Solution['score']): string => `${moves}/${pushes}`;

/** An assisted best is starred. */
export function bestPanel(app: App, entry: Entry): Panel {
  const { free } = app.t;
  const solutions = solutionsOn(app, entry);
  const valueOf = (best: Solution | undefined): string =>
    best ? formatCounts(best.score) + (best.assisted ? '*' : '') : '-';
  const par = parOf(entry);
  const rows = [
    { label: free.byMoves, value: valueOf(bestBy('moves', solutions)) },
    { label: free.byPushes, value: valueOf(bestBy('pushes', solutions)) },
    ...(par === undefined
      ? []
      : [{ label: free.par, value: `${formatStars(starsOn(app, entry) ?? 0)} ${par}`, tone: 'accent' as const }]),
  ];
  return { title: free.yourBest, rows };
}
