import type { App, Mode } from './mode';
import type { TextLine } from './view';

// How a game takes keys from a pipe. The host reads the keys and writes the output; the game says what they mean.

/** The controller, as a script sees it. */
export interface ScriptApp extends App {
  readonly top: Mode | undefined;
  readonly hasQuit: boolean;
  on(event: 'notice', listener: (notice: TextLine) => void): unknown;
}

/** Prints a line. `make` is not called under `--json`, which prints nothing but the final state. */
export type PrintLine = (make: () => string) => void;

/** One script, from its first key to its last. */
export interface Script {
  /** Presses the key on the controller, unless it means nothing to a script. */
  press(key: string): void;
  /** The last key started a background job, which the host waits for before it calls `show`. */
  readonly isBusy?: boolean;
  /** Prints what the last key led to. */
  show?(): void;
  /** The keys that have arrived are used up, and more may be a long time coming. */
  pause?(): void;
  /** Prints the last lines, once the controller has quit. */
  end(farewell: string): void;
  /** What `--json` prints. */
  report(): object;
}

export interface ScriptAdapter<Play extends Mode = Mode> {
  /** Only for a game whose script may begin with the player's name: whether a first line is all commands instead. */
  areCommands?(mode: Play, keys: readonly string[]): boolean;
  /** Puts the game's mode on the controller. */
  start(app: ScriptApp, mode: Play, print: PrintLine): Script;
}
