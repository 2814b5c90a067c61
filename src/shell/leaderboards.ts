import type { AnyGame, Score } from '../core/game';
import type { PlayedLevel } from '../core/playback';
import { compareScores, type Contest, contestKey, isGenuine, rank, type Result, scoreOf } from '../core/rankings';
import { formatRecording, parseRecording, type Recording } from '../core/recording';
import type { App } from './mode';
import { isName } from './player-name';
import type { SavedFile } from './ports';
import { indexBy, isCount, isDate, isRecording, listOf, replacing } from './saved-records';
import type { Messages } from './text/catalogue';
import type { Leaderboard, TextLine } from './view';

const RANKING_FILE: SavedFile<Result> = {
  name: 'ranking',
  version: 1,
  parse({ name, date, table, recordings, ...metrics }) {
    if (!isName(name) || !isDate(date) || !table || !isRecording(recordings)) return undefined;
    if (!Object.values(metrics).every(isCount)) return undefined;
    const score = Object.fromEntries(Object.entries(metrics).map(([metric, value]) => [metric, Number(value)]));
    return { name, date, table, score, recordings: listOf(recordings) };
  },
  format: ({ name, score, date, table, recordings }) => ({
    name,
    ...Object.fromEntries(Object.entries(score).map(([metric, value]) => [metric, String(value)])),
    date,
    table,
    recordings: recordings.join(' '),
  }),
};

/** A result behind this many others is not written, or the file, and the time to write it, would grow for ever. */
const DEEPEST = 100;

const byTable = indexBy<Result>(({ table }) => table);

const versionsFor = (app: App, { parts }: Contest): readonly AnyGame[] => app.versionsOf(parts[0].game.rules);

export function topOf(app: App, contest: Contest): Result[] {
  return rank(contest, byTable(app.ports.store.read(RANKING_FILE), contestKey(contest)), versionsFor(app, contest));
}

/** The score that the recordings earn; undefined unless they finish the contest. */
export function scoreIn(app: App, contest: Contest, played: readonly Recording[]): Score | undefined {
  return scoreOf(contest, played.map(formatRecording), versionsFor(app, contest));
}

/** `results` with a new one, or themselves when it has no place among them. */
function withResult(app: App, results: readonly Result[], contest: Contest, result: Result): readonly Result[] {
  const table = byTable(results, result.table);
  const ahead = table.filter((other) => compareScores(contest.by, other.score, result.score) <= 0);
  // An entry that does not replay may be from a newer release, so it neither displaces another nor is displaced.
  const counts = (other: Result): boolean => isGenuine(contest, other, versionsFor(app, contest));
  if (!contest.bestPerName)
    return ahead.length >= DEEPEST && ahead.filter(counts).length >= DEEPEST ? results : [...results, result];
  const isOwn = (other: Result): boolean => other.table === result.table && other.name === result.name && counts(other);
  return ahead.some(isOwn) ? results : replacing(results, isOwn, result);
}

/** Writes the player's result at once, and gives its rank, from 1, if it reached the top. */
export function submit(app: App, contest: Contest, played: readonly Recording[]): number | undefined {
  const { store, clock } = app.ports;
  const recordings = played.map(formatRecording);
  const score = scoreIn(app, contest, played);
  if (!score) return undefined;
  const result = { table: contestKey(contest), name: app.player, date: clock.today(), score, recordings };
  const before = store.read(RANKING_FILE);
  if (withResult(app, before, contest, result) === before) return undefined;
  store.update(RANKING_FILE, (results) => withResult(app, results, contest, result));
  return topOf(app, contest).indexOf(result) + 1 || undefined;
}

/** Lets the player carry on from a step of a replay. It must close the viewer. */
export type TakeOver = (played: PlayedLevel, position: number) => void;

/** A contest as it is listed among others. */
export interface RankingTable {
  readonly title: string;
  /** From 1. The total of all levels has none. */
  readonly level?: number;
  /** Its line in plain text, such as `stage 2` or `total`. Programs read it, so it is in English. */
  readonly heading: string;
  readonly contest: Contest;
  /** The metrics that JSON gives, where that is not the whole score. */
  readonly metrics?: readonly string[];
  readonly takeOver?: TakeOver;
}

/** As `top` and scripts print them. */
export function formatTables(app: App, tables: readonly RankingTable[]): string {
  const lines = tables.flatMap(({ heading, contest }) => [
    heading,
    ...topOf(app, contest).map(({ name, score }) => `${name} ${formatMetric(score, contest.by[0], contest.tickMs)}`),
  ]);
  return lines.join('\n');
}

/** `1:05.4`. */
export function formatTime(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Ticks are shown as time. */
export function formatMetric(score: Score, metric: string, tickMs: number | undefined): string {
  return metric === 'ticks' && tickMs ? formatTime(score.ticks * tickMs) : String(score[metric]);
}

/** The metrics that a result is ranked by: `50`, or `50/12`. */
function formatScore({ by, tickMs }: Contest, score: Score): string {
  return by.map((metric) => formatMetric(score, metric, tickMs)).join('/');
}

/** `rank` counts from 1, and highlights that entry. */
export function leaderboardOf(
  app: App,
  contest: Contest,
  title: string = app.t.common.top,
  rank?: number,
): Leaderboard {
  const entries = topOf(app, contest).map(({ name, score }) => ({
    name,
    value: formatScore(contest, score),
  }));
  return { title, entries, marked: rank === undefined ? undefined : rank - 1 };
}

export function rankLine(t: Messages, rank: number | undefined): TextLine {
  return rank ? { text: t.common.ranked(rank), tone: 'accent' } : { text: t.common.unranked, tone: 'muted' };
}

/** What the viewer or a ghost plays: each level of a result, under the version of the rules that it was played by. */
export function playedLevelsOf(app: App, contest: Contest, { recordings }: Result): PlayedLevel[] {
  return contest.parts.flatMap(({ level }, index) => {
    const recording = parseRecording(recordings[index]);
    const game = versionsFor(app, contest).find(({ version }) => version === recording?.version);
    return recording && game ? [{ game, level, seed: recording.seed, inputs: recording.inputs }] : [];
  });
}
