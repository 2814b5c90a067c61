import { isName } from '../../../shell/player-name';
import type { SavedFile, Store } from '../../../shell/ports';
import { isDate } from '../../../shell/saved-records';

interface Day {
  readonly player: string;
  readonly date: string;
}

/** The daily puzzles that each player solved on their day, without help. */
const DAYS_FILE: SavedFile<Day> = {
  name: 'daily',
  version: 1,
  parse: ({ player, date }) => (isName(player) && isDate(date) ? { player, date } : undefined),
  format: (day) => ({ ...day }),
};

const DAY_MS = 86_400_000;

const dayBefore = (date: string): string => new Date(Date.parse(date) - DAY_MS).toISOString().slice(0, 10);

export function keepDay(store: Store, day: Day): void {
  const isSame = ({ player, date }: Day): boolean => player === day.player && date === day.date;
  store.update(DAYS_FILE, (days) => (days.some(isSame) ? days : [...days, day]));
}

/** Days solved in a row. Today's puzzle does not break the streak until today is over. */
export function streakOf(store: Store, name: string, today: string): number {
  const solved = new Set(store.read(DAYS_FILE).flatMap(({ player, date }) => (player === name ? date : [])));
  let streak = 0;
  for (let date = solved.has(today) ? today : dayBefore(today); solved.has(date); date = dayBefore(date)) streak++;
  return streak;
}
