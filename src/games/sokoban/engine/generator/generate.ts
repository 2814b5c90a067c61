import { Random, scramble } from '../../../../core/random';
import type { Entry } from '../collection';
import { canonicalForm } from './canonical';
import { type GeneratorSettings, makeLevel } from './make-level';
import type { Symmetry } from './room-shape';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

const SYMMETRIES: readonly Symmetry[] = ['none', 'none', 'none', 'mirror', 'mirror', 'half-turn'];

const SETTINGS: Readonly<Record<Difficulty, GeneratorSettings>> = {
  easy: {
    boxes: [2, 3, 3, 3, 3],
    symmetries: SYMMETRIES,
    area: [17, 25],
    pushes: [8, 16],
    leastBoxChanges: 3,
    leastPushesAway: 1,
    budget: 200_000,
  },
  medium: {
    boxes: [3, 4],
    symmetries: SYMMETRIES,
    area: [24, 31],
    pushes: [17, 28],
    leastBoxChanges: 6,
    leastPushesAway: 2,
    budget: 1_000_000,
  },
  hard: {
    boxes: [4, 5],
    symmetries: SYMMETRIES,
    area: [28, 32],
    pushes: [25, 60],
    leastBoxChanges: 10,
    leastPushesAway: 4,
    budget: 8_000_000,
  },
};

/** A level with a solution in the fewest pushes. Its title, such as `Hard 42`, is enough to make it again. */
export function generate(difficulty: Difficulty, seed: number): Entry {
  return makeLevel(SETTINGS[difficulty], seed, `${difficulty[0].toUpperCase()}${difficulty.slice(1)} ${seed}`);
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
