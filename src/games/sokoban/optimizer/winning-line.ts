import type { Level } from '../level';
import { directionOf } from '../moves';
import { isSolved, SOKOBAN, walk } from '../rules';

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
