import type { Score } from '../core/game';
import type { Take } from '../core/playback';
import type { Contest, Result } from '../core/rankings';
import { parseRecording } from '../core/recording';
import type { Messages } from './messages/catalogue';
import type { App } from './mode';
import { topOf } from './saves/ranking';
import type { Leaderboard, Line } from './view';

/** A contest with its place in a collection. The total has no `level`. */
export interface Table {
  readonly title: string;
  readonly level?: number;
  readonly contest: Contest;
}

/** `1:05.4`. */
export function formatTime(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Ticks are shown as time. */
export function formatFigure(score: Score, figure: string, tickMs: number | undefined): string {
  return figure === 'ticks' && tickMs ? formatTime(score.ticks * tickMs) : String(score[figure]);
}

/** The figures that a result is ranked by: `50`, or `50/12`. */
function formatScore({ by, tickMs }: Contest, score: Score): string {
  return by.map((figure) => formatFigure(score, figure, tickMs)).join('/');
}

/** `rank` counts from 1, and highlights that entry. */
export function leaderboardOf(
  app: App,
  contest: Contest,
  title: string = app.t.common.top,
  rank?: number,
): Leaderboard {
  const entries = topOf(app.ports.store, contest).map(({ name, score }) => ({
    name,
    value: formatScore(contest, score),
  }));
  return { title, entries, marked: rank === undefined ? undefined : rank - 1 };
}

export function rankLine(t: Messages, rank: number | undefined): Line {
  return rank ? { text: t.common.ranked(rank), tone: 'accent' } : { text: t.common.unranked, tone: 'muted' };
}

export function takesOf({ parts }: Contest, { recordings }: Result): Take[] {
  return parts.flatMap((part, index) => {
    const recording = parseRecording(recordings[index]);
    return recording ? [{ ...part, seed: recording.seed, inputs: recording.inputs }] : [];
  });
}
