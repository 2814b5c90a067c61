import { compareScores, type Contest, isGenuine, rank, type Result, scoreOf, tableOf } from '../../core/rankings';
import { formatRecording, type Recording } from '../../core/recording';
import type { App } from '../mode';
import { isName } from '../name';
import type { SavedFile, Store } from '../ports';
import { indexBy, isCount, isDate, isRecording, listOf, replacing } from './fields';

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
  return rank(contest, byTable(store.read(RANKING_FILE), tableOf(contest)));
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
  const result = { table: tableOf(contest), name: app.player, date: clock.today(), score, recordings };
  const before = store.read(RANKING_FILE);
  if (entering(before, contest, result) === before) return undefined;
  store.update(RANKING_FILE, (results) => entering(results, contest, result));
  return topOf(store, contest).indexOf(result) + 1 || undefined;
}
