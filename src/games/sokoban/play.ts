import type { Mode } from '../../shell/mode';
import type { Row } from '../../shell/view';
import type { RuleSet, State } from './engine/rules';
import type { LevelSource } from './library/level-files';

/** Where a game of Sokoban stands. */
export interface Progress {
  readonly source: LevelSource;
  readonly rules: RuleSet;
  readonly index: number;
  readonly state: State;
  /** The last level has been passed, and the other fields describe it. */
  readonly isFinished: boolean;
}

/** Classic or free play. */
export interface SokobanPlay extends Mode {
  progress(): Progress;
  /** A script ends the burst before it waits for more keys. */
  readonly checkpoint: { endBurst(): void };
  /** Where it stood at the latest win, which may since have led on to the next level. */
  readonly lastWin: Progress | undefined;
  /** The solver is at work. A script waits for it. */
  readonly isBusy?: boolean;
}

/** What the daily puzzle and endless mode add to free play. */
export interface Series {
  readonly subtitle: string;
  rows?(): Row[];
  won?(assisted: boolean): void;
  /** The mode that follows the last level. */
  next?(): Mode;
}

export interface StartOptions {
  /** From 0. */
  readonly index?: number;
  /** Whether to go on from where the player left off: without asking, after asking, or not at all. */
  readonly resume: 'yes' | 'ask' | 'no';
  /** Decides where the end of the collection leads. */
  readonly from: 'menu' | 'command' | 'script';
  readonly series?: Series;
}

/** The last line of a finished game. Scripts look for it, so it is the same in every language. */
export const congratulations = (name: string): string => `Congratulations, ${name}!`;

/**
 * The point that `s` writes. A write costs as much as the game is long, so of the saves in one burst of a script's keys
 * only the first and the last reach the disk.
 */
export class BatchedSave<Point> {
  /** The latest save, while it waits for the burst to end. */
  held: Point | undefined;
  /** Whether the burst's first save was written; undefined before it. */
  private wasWritten: boolean | undefined;

  constructor(
    private readonly write: (point: Point) => boolean,
    private readonly isScripted: boolean,
  ) {}

  save(point: Point): boolean {
    if (this.isScripted && this.wasWritten !== undefined) this.held = point;
    else this.wasWritten = this.write(point);
    return this.wasWritten;
  }

  endBurst(): void {
    if (this.held) this.write(this.held);
    this.held = this.wasWritten = undefined;
  }
}
