import type { Jobs } from '../games/sokoban/jobs';
import type { Files } from './files';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds from some fixed moment. */
  now(): number;
  /** The local date, as YYYY-MM-DD. */
  today(): string;
  after(ms: number, action: () => void): Cancel;
}

/** One line of a saved file. */
export type Fields = Readonly<Record<string, string>>;

/** A file in the saves folder: a line that names its format and version, then a record a line. */
export interface SavedFile<T> {
  /** Without `.txt`. */
  readonly name: string;
  readonly version: number;
  /** Undefined when the line is damaged. */
  parse(fields: Fields): T | undefined;
  format(record: T): Fields;
}

export type SaveProblem =
  | { readonly kind: 'moved-aside'; readonly file: string; readonly movedTo: string; readonly kept: number }
  | { readonly kind: 'newer'; readonly file: string }
  | { readonly kind: 'unreadable' | 'unwritable'; readonly file: string; readonly cause: string };

export interface Store {
  /** The same array for as long as the file is unchanged. */
  read<T extends object>(file: SavedFile<T>): readonly T[];
  /**
   * Applies `change` to the file's latest records, under a lock. When the file cannot be written it reports the
   * trouble and returns false; the change then holds in memory, and is tried again with the next.
   */
  update<T extends object>(file: SavedFile<T>, change: (records: readonly T[]) => readonly T[]): boolean;
  onProblem(listener: (trouble: SaveProblem) => void): void;
}

export interface Ports {
  readonly clock: Clock;
  readonly store: Store;
  readonly files: Files;
  readonly jobs: Jobs;
  /** A seed that differs from one call to the next. */
  freshSeed(): number;
}
