import type { Collection } from '../games/sokoban/collection';
import type { Jobs } from './jobs';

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

export type Trouble =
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
  onTrouble(listener: (trouble: Trouble) => void): void;
}

/** A collection and where it came from. */
export interface Source {
  /** What saved games are filed under. It outlasts edits to the file. */
  readonly id: string;
  /** The collection's title, or else its file's name. */
  readonly title: string;
  readonly path?: string;
  readonly collection: Collection;
}

/** A collection in the library, not yet read. */
export interface Shelf {
  readonly kind: 'campaign' | 'imported';
  readonly path: string;
}

/** A level file in the editor. It need not exist yet. */
export interface EditedFile {
  /** In full. */
  readonly path: string;
  /** Identifies what was last read or written. Empty while there is nothing. */
  readonly stamp: string;
  /** It was read from a zip archive, which text must not replace. */
  readonly isArchive: boolean;
  /** Undefined when it is missing or blank. An archive has no text. */
  read(): { readonly text: string; readonly collection: Collection } | undefined;
  /** Whether writing would replace something other than what was last read or written. */
  hasChanged(): boolean;
  /** Whole or not at all. `isRecoded` says that it had to leave its encoding for UTF-8. */
  write(text: string): { readonly isRecoded: boolean };
}

/** Level files. Each method throws an InputError that names the file and the cause. */
export interface Files {
  /** `map` or `map.txt`, from the working folder or else the saves folder. */
  course(): Source;
  open(path: string): Source;
  edit(path: string): EditedFile;
  /** Where a file of this name would be in the library. */
  libraryPath(name: string): string;
  shelves(): Shelf[];
  /** Copies a file, folder or archive into the library. */
  import(path: string): { readonly added: readonly Source[]; readonly skipped: readonly string[] };
  /** The paths that begin with what was typed; folders end in a separator. */
  complete(typed: string): string[];
  /** A file that ships with the game, by its path below `assets/`. */
  asset(name: string): string;
}

export interface Ports {
  readonly clock: Clock;
  readonly store: Store;
  readonly files: Files;
  readonly jobs: Jobs;
  /** A seed that differs from one call to the next. */
  freshSeed(): number;
}
