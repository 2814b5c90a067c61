import type { Direction } from '../../../core/grid';

export const NO_KEY = '.';
export const KEYS = { left: 'a', up: 'w', right: 'd', down: 's' } as const satisfies Record<Direction, string>;

/** The input of one tick. A piped script uses the same characters. */
export type Input = (typeof KEYS)[Direction] | typeof NO_KEY;

/** The turns typed and not yet taken, next first. */
export type Turns = readonly Direction[];

const MAX_TURNS = 2;

/** Ignores a key for the way that the snake will already be going, so that key repeat never fills the queue. */
export function queueTurn(turns: Turns, heading: Direction, key: Direction): Turns {
  return turns.length >= MAX_TURNS || key === (turns.at(-1) ?? heading) ? turns : [...turns, key];
}

/** The input for the coming tick, and the turns that still wait. */
export function takeTurn(turns: Turns): { input: Input; turns: Turns } {
  return { input: turns.length > 0 ? KEYS[turns[0]] : NO_KEY, turns: turns.slice(1) };
}
