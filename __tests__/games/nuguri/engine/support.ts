import type { Input } from '../../../../src/games/nuguri/engine/physics';
import { NUGURI } from '../../../../src/games/nuguri/engine/rules';
import { parseStages } from '../../../../src/games/nuguri/engine/stage';

export const stagesOf = (rows: string[]) => parseStages(rows.join('\n'));

/** The state after each key. A space jumps, as in a script. */
export function statesOf(rows: readonly string[], keys: string, seed = 0) {
  let state = NUGURI.start(stagesOf([...rows]), seed);
  return [...keys.replaceAll(' ', 'j')].map((key) => (state = NUGURI.step(state, key as Input)));
}

export const play = (rows: readonly string[], keys: string, seed = 0) => statesOf(rows, keys, seed).at(-1)!;
