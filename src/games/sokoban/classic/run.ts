import type { Game } from '../../../core/game';
import { record, type Recording } from '../../../core/recording';
import type { Level } from '../engine/level';
import { type Input, RESTART, SOKOBAN, type State } from '../engine/rules';

/** A classic game, from its first map to the current one. */
export interface ClassicRun {
  readonly index: number;
  /** Today's rules, unless the map was begun under an older version and then loaded. */
  readonly game: Game<Level, State, Input>;
  readonly state: State;
  /** Every input that had an effect on the current map. */
  readonly inputs: string;
  /** The maps solved so far. */
  readonly solved: readonly Recording[];
  /** The numbers of the maps passed. */
  readonly skipped: readonly number[];
}

export type EarlierMaps = Pick<ClassicRun, 'solved' | 'skipped'>;

/** A run at the start of a map. */
export function runAt(
  { index, level }: { index: number; level: Level },
  history: EarlierMaps = { solved: [], skipped: [] },
): ClassicRun {
  const game = SOKOBAN.classic;
  return { index, game, state: game.start(level, 0), inputs: '', ...history };
}

/** `run` itself when the input changes nothing. */
export function advance(run: ClassicRun, input: Input): ClassicRun {
  const state = run.game.step(run.state, input);
  return state === run.state ? run : { ...run, state, inputs: run.inputs + input };
}

export const recordingOf = (run: ClassicRun): Recording => record(run.game, run.state.level, 0, run.inputs);

/** Each input that had an effect is a move, except a restart. */
export const movesIn = ({ inputs }: Recording): number => inputs.replaceAll(RESTART, '').length;
