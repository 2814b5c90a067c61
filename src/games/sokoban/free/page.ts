import { leaderboardOf } from '../../../shell/leaderboards';
import type { Messages } from '../../../shell/text/catalogue';
import { en } from '../../../shell/text/en';
import type { Line, Page } from '../../../shell/view';
import type { Entry } from '../engine/collection';
import { contestOf, countRows, titleOf } from '../levels';
import type { Progress, Series } from '../play';
import { bestPanel } from '../solutions';
import type { LevelTools } from './level-tools';

/** A level's one-line comment, which is how the tutorial teaches. */
function tipOf({ notes }: Entry, t: Messages): Line | undefined {
  const text = notes.map((note) => /^\s*comment\s*:\s*(\S.{0,76})$/i.exec(note)?.[1]).find(Boolean);
  if (text === undefined) return undefined;
  const known = (Object.keys(en.free.tips) as (keyof typeof en.free.tips)[]).find(
    (name) => en.free.tips[name] === text,
  );
  return { text: known ? t.free.tips[known] : text, tone: 'muted' };
}

/** `rank` highlights an entry of the leaderboard. */
export function freePage(bench: LevelTools, { source, index, state }: Progress, series?: Series, rank?: number): Page {
  const { app, entry, assisted } = bench.desk;
  const { sokoban, free, common } = app.t;
  const place = free.levelOf(index + 1, source.collection.levels.length);
  return {
    title: sokoban.title,
    subtitle: series?.subtitle ?? [place, titleOf(entry, index), source.title].filter(Boolean).join(' · '),
    board: bench.board(),
    panels: [
      {
        title: assisted ? free.assistedTitle : free.thisLevel,
        rows: [...countRows(app.t, state), ...(series?.rows?.() ?? [])],
      },
      bestPanel(app, entry),
    ],
    leaderboard: leaderboardOf(app, contestOf('free', state.level), common.top, rank),
    status: bench.status() ?? tipOf(entry, app.t),
  };
}
