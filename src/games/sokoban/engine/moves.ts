import type { Direction } from '../../../core/grid';

export type Step = 'l' | 'u' | 'r' | 'd';

/** A letter of LURD notation: upper case is a push. */
export type Move = Step | Uppercase<Step>;

/** What a solution's length is counted in. */
export type Metric = 'moves' | 'pushes';

export const STEPS: Readonly<Record<Direction, Step>> = { left: 'l', up: 'u', right: 'r', down: 'd' };
export const PUSHES: Readonly<Record<Direction, Move>> = { left: 'L', up: 'U', right: 'R', down: 'D' };

const HEADINGS: Readonly<Record<string, Direction>> = {
  l: 'left',
  u: 'up',
  r: 'right',
  d: 'down',
  L: 'left',
  U: 'up',
  R: 'right',
  D: 'down',
};

export const directionOf = (move: string): Direction => HEADINGS[move];
export const isPush = (move: string): boolean => move < 'a';

export function countPushes(lurd: string): number {
  let pushes = 0;
  for (const move of lurd) if (isPush(move)) pushes++;
  return pushes;
}
