import { InputError } from '../../../../core/errors';
import { scramble } from '../../../../core/random';
import type { Entry } from '../collection';
import { type GeneratorSettings, makeLevel } from './make-level';

/** Between medium and hard. It must never change: a date's leaderboard belongs to the board that this makes. */
const DAILY: GeneratorSettings = {
  boxes: [4],
  // Symmetrical rooms are few enough that some would come up twice in a year.
  symmetries: ['none'],
  area: [26, 32],
  pushes: [18, 32],
  leastBoxChanges: 7,
  leastPushesAway: 3,
  budget: 1_200_000,
};

function daysIn(year: number, month: number): number {
  const isLeap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  return [31, isLeap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
}

/** The puzzle of a date written YYYY-MM-DD: the same on every machine and in every release. */
export function dailyLevel(date: string): Entry {
  const [year, month, day] = /^\d{4}-\d\d-\d\d$/.test(date) ? date.split('-').map(Number) : [0, 0, 0];
  if (day < 1 || day > daysIn(year, month)) throw new InputError(`"${date}" is not a date; write it as YYYY-MM-DD`);
  return makeLevel(DAILY, scramble(year * 10_000 + month * 100 + day), `Daily ${date}`);
}
