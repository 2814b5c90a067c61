import { neighbour } from '../../../core/grid';
import type { Level } from './level';
import { directionOf } from './moves';
import { isSolved, SOKOBAN, type State, walk } from './rules';

export interface Verification {
  /** Every move was legal, and the last left each box on a goal. */
  readonly solves: boolean;
  /** Where the legal moves lead, with their counts. `lineOf` gives them with each push in upper case. */
  readonly state: State;
  /** The first move that could not be made, counted from 1. */
  readonly blocked?: { readonly move: number; readonly by: 'wall' | 'box' };
}

/** Plays plain LURD letters, in either case, through the real rules. */
export function verify(level: Level, lurd: string, from: State = SOKOBAN.free.start(level, 0)): Verification {
  let state = from;
  for (let index = 0; index < lurd.length; index++) {
    const direction = directionOf(lurd[index]);
    const next = walk(state, direction);
    if (next === state) {
      const ahead = neighbour(level, state.keeper, direction);
      const by = ahead !== undefined && state.boxes.has(ahead) ? 'box' : 'wall';
      return { solves: false, state, blocked: { move: index + 1, by } };
    }
    state = next;
  }
  return { solves: isSolved(state), state };
}

/** In English, for errors and JSON. */
export function describeBlock({ move, by }: NonNullable<Verification['blocked']>): string {
  return `move ${move} ${by === 'wall' ? 'walks into a wall' : 'pushes a box that cannot move'}`;
}

/**
 * The moves up to the win, with their case put right, or undefined if there is no win. Unlike `verify` it keeps no
 * history, which for millions of moves would fill the memory.
 */
export function winningLine(level: Level, lurd: string): string | undefined {
  const letters = new Uint8Array(lurd.length);
  let state = SOKOBAN.free.start(level, 0);
  for (let index = 0; index < lurd.length; index++) {
    state = walk({ ...state, done: undefined }, directionOf(lurd[index]));
    if (!state.done) return undefined;
    letters[index] = state.done.move.charCodeAt(0);
    if (isSolved(state)) return new TextDecoder().decode(letters.subarray(0, index + 1));
  }
  return undefined;
}
