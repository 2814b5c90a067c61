import type { Cell } from '../core/grid';
import type { Entry } from '../games/sokoban/engine/collection';
import type { Keymap } from './keys/keymap';
import type { Cancel, Ports } from './ports';
import type { Settings } from './settings';
import type { Messages } from './text/catalogue';
import type { Overlay, Page, Tone } from './view';

/** The controller carries these out itself, in every mode whose keys name them. */
export type CommonCommand = 'help' | 'menu' | 'back' | 'exit';

export type Cue = 'jump' | 'coin' | 'hurt';

/** A mouse button on the board, or on a row of a list or dialog. */
export interface Pointer {
  readonly action: 'down' | 'drag' | 'up';
  readonly button: 'left' | 'right';
  readonly cell?: Cell;
  readonly item?: number;
}

/** One screen or overlay, with its state. Only the top mode of the stack takes input. */
export interface Mode<Command extends string = string> {
  keymap(): Keymap<Command>;
  run(command: Exclude<Command, CommonCommand>): void;
  /** A mode without a page lies over the page of the mode below. */
  page?(): Page;
  overlay?(): Overlay | undefined;
  /** False takes a command's hint off the status bar. Its key still works, so that it can say why not. */
  offers?(command: Command): boolean;
  /** Sees each key before the key table does, and returns true if it used it. */
  intercept?(key: string): boolean;
  point?(pointer: Pointer): void;
  paste?(text: string): void;
  /** A mode that has this asks the terminal to report released keys. */
  release?(command: Command): void;
  /** It has become the top mode, or the screen is back. */
  shown?(): void;
  /** It was covered or closed, or the screen is gone: time to stop timers. */
  hidden?(): void;
  /** A tick is due, and will be painted. A key that leaves this true needs no paint of its own. */
  isTicking?(): boolean;
  /** Writes whatever is unsaved. Called shortly after any change, when the mode closes, and on every way out. */
  save?(): void;
  /** The Sokoban level that it shows, for the editor to copy. */
  entry?(): Entry;
  /** Whether it takes keys from a piped script. Any other mode is printed, then passed or closed. */
  readonly isScriptable?: boolean;
  /** Does what waiting would have done. */
  pass?(): void;
}

/** The controller, as modes see it. */
export interface App {
  readonly ports: Ports;
  readonly player: string;
  readonly settings: Settings;
  /** The messages in the player's language. */
  readonly t: Messages;
  /** True once the terminal has said that it reports released keys. */
  readonly hearsReleases: boolean;
  /** Opens the replay viewer on the level solved last. */
  watchLast: (() => void) | undefined;
  signIn(name: string): void;
  configure(change: Partial<Settings>): void;
  push(mode: Mode): void;
  /** Closes `mode`, or else the top one, and any above it. Closing the last ends the program. */
  close(mode?: Mode): void;
  /** Closes any modes above `mode`. */
  reveal(mode: Mode): void;
  /** Closes `old` and any mode above it, and puts `mode` in its place. */
  replace(old: Mode, mode: Mode): void;
  /** Closes every mode and starts `mode` over the menu, which is where leaving it leads. */
  launch(mode: Mode): void;
  /** Hands a key to the top mode. */
  press(key: string): void;
  notify(text: string, tone?: Tone): void;
  /** Runs `action`, and shows an InputError from it as a notice. */
  attempt(action: () => void): void;
  cue(cue: Cue): void;
  copy(text: string): void;
  /** A timer; the screen is painted after it. */
  after(ms: number, action: () => void): Cancel;
  /** Tells of a change that no key or timer caused, such as a finished job. */
  changed(): void;
  /** `farewell` is printed once the terminal is restored. */
  quit(farewell?: string): void;
}
