import { compareScores, type Contest, isGenuine, rank, type Result, scoreOf, tableOf } from '../../core/rankings';
import { formatRecording, type Recording } from '../../core/recording';
import type { App } from '../mode';
import { isName } from '../name';
import type { SavedFile, Store } from '../ports';
import { indexBy, isCount, isDate, isRecording, listOf, replacing } from './fields';

export const RANKING_FILE: SavedFile<Result> = {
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

const byTable = indexBy<Result>(({ table }) => table);

export function topOf(store: Store, contest: Contest): Result[] {
  return rank(contest, byTable(store.read(RANKING_FILE), tableOf(contest)));
}

/** Writes the player's result at once, and gives its rank, from 1, if it reached the top. */
export function submit(app: App, contest: Contest, played: readonly Recording[]): number | undefined {
  const { store, clock } = app.ports;
  const recordings = played.map(formatRecording);
  const score = scoreOf(contest, recordings);
  if (!score) return undefined;
  const result = { table: tableOf(contest), name: app.player, date: clock.today(), score, recordings };
  // An entry that does not replay is not ours to judge, so it is never displaced.
  const isOwn = (other: Result): boolean =>
    other.table === result.table && other.name === result.name && isGenuine(contest, other);
  store.update(RANKING_FILE, (results) => {
    if (!contest.bestPerName) return [...results, result];
    const isBeaten = results.some((other) => isOwn(other) && compareScores(contest.by, other.score, score) <= 0);
    return isBeaten ? results : replacing(results, isOwn, result);
  });
  return topOf(store, contest).indexOf(result) + 1 || undefined;
}
