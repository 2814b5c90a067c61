import type { Recording } from '../../../core/recording';
import { CLASSIC_UNDOS, SOKOBAN } from '../../../games/sokoban/rules';
import type { App } from '../../mode';
import type { Source } from '../../ports';
import { leaderboardOf, rankLine } from '../../standings';
import type { Line, Page } from '../../view';
import { contestOf, countRows } from '../levels';
import { type History, movesIn, type Run } from './run';

const totals = new WeakMap<readonly Recording[], number>();

function movesSoFar({ solved }: History): number {
  const total = totals.get(solved) ?? solved.reduce((sum, recording) => sum + movesIn(recording), 0);
  totals.set(solved, total);
  return total;
}

/** `rank` highlights an entry of the leaderboard. */
export function classicPage(app: App, source: Source, run: Run, rank?: number): Page {
  const { sokoban, common } = app.t;
  const { state, index } = run;
  const { levels } = source.collection;
  const counts = [...countRows(app.t, state), { label: sokoban.undos, value: `${state.undosLeft}/${CLASSIC_UNDOS}` }];
  const soFar = [
    { label: sokoban.mapsSolved, value: `${run.solved.length}/${levels.length}` },
    { label: common.total, value: String(movesSoFar(run)) },
  ];
  const title = source.collection.format === 'map' ? '' : levels[index].title;
  return {
    title: sokoban.title,
    subtitle: [sokoban.mapOf(index + 1, levels.length), title].filter(Boolean).join(' · '),
    board: { scene: SOKOBAN.classic.scene(state) },
    panels: [
      { title: sokoban.thisMap, rows: counts },
      { title: sokoban.thisRun, rows: soFar },
    ],
    leaderboard: leaderboardOf(app, contestOf('classic', state.level), common.top, rank),
  };
}

/** `total` is there when the run was whole, and so was entered for the total's top 5. */
export function endingLines(app: App, history: History, total?: { readonly rank?: number }): Line[] {
  const { sokoban } = app.t;
  const reason = history.skipped.length > 0 ? sokoban.endingSkipped(history.skipped.join(', ')) : sokoban.endingPartial;
  return [
    { text: sokoban.congratulations(app.player), tone: 'good' },
    { text: sokoban.endingTotal(history.solved.length, movesSoFar(history)) },
    total ? rankLine(app.t, total.rank) : { text: reason, tone: 'muted' },
  ];
}
