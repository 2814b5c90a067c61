import { Random, scramble } from '../../../core/random';
import type { Entry } from '../collection';
import { canonicalForm } from './canonical';
import { makeLevel, type Recipe } from './recipe';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const RECIPES: Readonly<Record<Difficulty, Recipe>> = {
  easy: {
    boxes: [2, 3, 3, 3, 3],
    area: [17, 23],
    pushes: [8, 14],
    leastBoxChanges: 3,
    leastPushesAway: 1,
    budget: 300_000,
  },
  medium: {
    boxes: [3, 3, 4],
    area: [22, 28],
    pushes: [15, 24],
    leastBoxChanges: 6,
    leastPushesAway: 2,
    budget: 1_600_000,
  },
  hard: { boxes: [4, 5], area: [28, 32], pushes: [25, 60], leastBoxChanges: 10, leastPushesAway: 4, budget: 8_000_000 },
};

/** A level with a solution in the fewest pushes. Its title, such as `Hard 42`, is all that it takes to make it again. */
export function generate(difficulty: Difficulty, seed: number): Entry {
  return makeLevel(RECIPES[difficulty], seed, `${difficulty[0].toUpperCase()}${difficulty.slice(1)} ${seed}`);
}

/** Level after level, no two alike, starting with the seed's own. */
export function* series(difficulty: Difficulty, seed: number): Generator<Entry, never> {
  const seeds = new Random(scramble(~seed));
  const made = new Set<string>();
  for (let next = seed; ; next = seeds.below(2 ** 32)) {
    const entry = generate(difficulty, next);
    const form = canonicalForm(entry.rows);
    if (made.has(form)) continue;
    made.add(form);
    yield entry;
  }
}
