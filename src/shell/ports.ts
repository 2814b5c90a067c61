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
   * problem and returns false; the change then holds in memory, and is tried again with the next.
   */
  update<T extends object>(file: SavedFile<T>, change: (records: readonly T[]) => readonly T[]): boolean;
  /** Tells of damaged and unwritable files, until it is cancelled. */
  onProblem(listener: (problem: SaveProblem) => void): Cancel;
}

/** Long work for a background thread. It is plain data, with whatever further fields its kind needs. */
export interface Job {
  /** The id of the game that performs it. */
  readonly game: string;
  readonly kind: string;
  /** The time allowed. */
  readonly seconds?: number;
}

/** What a job can ask and tell while it runs. It reads no clock, so `shouldStop` is what keeps it to its time. */
export interface JobControl {
  shouldStop(positions: number): boolean;
  improved?(solution: string): void;
}

export interface JobHandlers<Result = unknown> {
  /** A few times a second. */
  progress?(positions: number, seconds: number): void;
  /** The best solution so far, for whoever may cancel and keep it. */
  improved?(solution: string): void;
  done(result: Result): void;
  /** The cause is in English. */
  failed(cause: string): void;
}

/** Several jobs may run at once. */
export interface Jobs {
  /** Ends in one call of `done` or `failed`, never before it returns. After a cancel no handler is called. */
  run(job: Job, handlers: JobHandlers): Cancel;
  /** More jobs at once than this only share the same time. */
  coreCount(): number;
}

/** All that a session can reach outside itself. */
export interface Ports {
  readonly clock: Clock;
  readonly store: Store;
  readonly files: Files;
  readonly jobs: Jobs;
  /** A seed that differs from one call to the next. */
  freshSeed(): number;
}
