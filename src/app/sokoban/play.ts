import type { RuleSet, State } from '../../games/sokoban/rules';
import type { Mode } from '../mode';
import type { Source } from '../ports';

/** Where a game of Sokoban stands. */
export interface Progress {
  readonly source: Source;
  readonly rules: RuleSet;
  readonly index: number;
  readonly state: State;
  /** The last level has been passed, and the other fields describe it. */
  readonly isFinished: boolean;
}

/** Classic or free play. */
export interface SokobanPlay extends Mode {
  progress(): Progress;
}

export const isSokobanPlay = (mode: Mode): mode is SokobanPlay => 'progress' in mode;

export interface StartOptions {
  /** From 0. */
  readonly index?: number;
  /** Whether to go on from where the player left off: without asking, after asking, or not at all. */
  readonly resume: 'yes' | 'ask' | 'no';
  /** The end of the collection leads back to where it was started from, and not out of the program. */
  readonly fromMenu?: boolean;
}

/** The last line of a finished game. Scripts look for it, so it is the same in every language. */
export const congratulations = (name: string): string => `Congratulations, ${name}!`;
