import { InputError } from '../../../core/errors';
import { isMissionLine } from './find-grid';

export const TARGETS = ['length', 'growth', 'poison', 'gates'] as const;

/** The four figures that a mission sets and a snake reaches. */
export type Counts = Readonly<Record<(typeof TARGETS)[number], number>>;

const DEFAULT_MISSIONS: readonly Counts[] = [
  { length: 6, growth: 1, poison: 1, gates: 1 },
  { length: 6, growth: 2, poison: 2, gates: 2 },
  { length: 6, growth: 2, poison: 3, gates: 3 },
];

/** The mission that a stage file's trimmed lines set, or else the default for the stage's position. */
export function readMission(lines: readonly string[], number: number): Counts {
  const index = lines.findIndex(isMissionLine);
  if (index < 0) return DEFAULT_MISSIONS[Math.min(number, DEFAULT_MISSIONS.length) - 1];
  const last = lines.findLastIndex(isMissionLine);
  if (last !== index) throw new InputError(`line ${last + 1}: a second mission; the first is on line ${index + 1}`);
  const match = /^mission\s*:\s*(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})\s+(\d{1,9})$/i.exec(lines[index]);
  if (!match) {
    throw new InputError(`line ${index + 1}: a mission is four whole numbers, "mission: LENGTH GROWTH POISON GATES"`);
  }
  const [length, growth, poison, gates] = match.slice(1).map(Number);
  return { length, growth, poison, gates };
}

export const isAccomplished = (mission: Counts, counts: Counts): boolean =>
  TARGETS.every((target) => counts[target] >= mission[target]);
