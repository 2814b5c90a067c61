import type { Score } from '../core/game';
import type { PlayedLevel } from '../core/playback';
import { compareScores, type Contest, contestKey, isGenuine, rank, type Result, scoreOf } from '../core/rankings';
import { formatRecording, parseRecording, type Recording } from '../core/recording';
import type { App } from './mode';
import { isName } from './player-name';
import type { SavedFile, Store } from './ports';
import { indexBy, isCount, isDate, isRecording, listOf, replacing } from './saved-records';
import type { Messages } from './text/catalogue';
import type { Leaderboard, Line } from './view';

const RANKING_FILE: SavedFile<Result> = {
  name: 'ranking',
  version: 1,
  parse({ name, date, table, recordings, ...figures }) {
    if (!isName(name) || !isDate(date) || !table || !isRecording(recordings)) return undefined;
    if (!Object.values(figures).every(isCount)) return undefined;
    const score = Object.fromEntries(Object.entries(figures).map(([figure, value]) => [figure, Number(value)]));
    return { name, date, table, score, recordings: listOf(recordings) };
  },
  format: ({ name, score, date, table, recordings }) => ({
    name,
    ...Object.fromEntries(Object.entries(score).map(([figure, value]) => [figure, String(value)])),
    date,
    table,
    recordings: recordings.join(' '),
  }),
};

/** A result behind this many others is not written, or the file, and the time to write it, would grow for ever. */
const DEEPEST = 100;

const byTable = indexBy<Result>(({ table }) => table);

export function topOf(store: Store, contest: Contest): Result[] {
  return rank(contest, byTable(store.read(RANKING_FILE), contestKey(contest)));
}

/** `results` with a new one, or themselves when it has no place among them. */
function entering(results: readonly Result[], contest: Contest, result: Result): readonly Result[] {
  const table = byTable(results, result.table);
  const ahead = table.filter((other) => compareScores(contest.by, other.score, result.score) <= 0);
  // An entry that does not replay is not ours to judge, so it neither displaces another nor is displaced.
  const counts = (other: Result): boolean => isGenuine(contest, other);
  if (!contest.bestPerName)
    return ahead.length >= DEEPEST && ahead.filter(counts).length >= DEEPEST ? results : [...results, result];
  const isOwn = (other: Result): boolean => other.table === result.table && other.name === result.name && counts(other);
  return ahead.some(isOwn) ? results : replacing(results, isOwn, result);
}

/** Writes the player's result at once, and gives its rank, from 1, if it reached the top. */
export function submit(app: App, contest: Contest, played: readonly Recording[]): number | undefined {
  const { store, clock } = app.ports;
  const recordings = played.map(formatRecording);
  const score = scoreOf(contest, recordings);
  if (!score) return undefined;
  const result = { table: contestKey(contest), name: app.player, date: clock.today(), score, recordings };
  const before = store.read(RANKING_FILE);
  if (entering(before, contest, result) === before) return undefined;
  store.update(RANKING_FILE, (results) => entering(results, contest, result));
  return topOf(store, contest).indexOf(result) + 1 || undefined;
}

/** A contest with its place in a collection. The total has no `level`. */
export interface RankingTable {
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

export function playedLevelsOf({ parts }: Contest, { recordings }: Result): PlayedLevel[] {
  return parts.flatMap((part, index) => {
    const recording = parseRecording(recordings[index]);
    return recording ? [{ ...part, seed: recording.seed, inputs: recording.inputs }] : [];
  });
}
