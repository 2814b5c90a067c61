import type { Files } from '../../../shell/files';
import type { Collection } from '../engine/collection';

/** A collection and where it came from. */
export interface LevelSource {
  /** What saved games are filed under. It outlasts edits to the file. */
  readonly id: string;
  /** The collection's title, or else its file's name. */
  readonly title: string;
  readonly path?: string;
  readonly collection: Collection;
}

/** A collection in the library, not yet read. */
export interface LibraryFile {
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
export interface LevelFiles {
  /** `map` or `map.txt`, from the working folder or else the saves folder. */
  course(): LevelSource;
  open(path: string): LevelSource;
  /** For commands that report on a file: unlike `open`, it takes a course that breaks the course's rules. */
  read(path: string): { readonly collection: Collection; readonly guessedEncoding?: string };
  edit(path: string): EditedFile;
  /** Where a file of this name would be in the library. */
  libraryPath(name: string): string;
  libraryFiles(): LibraryFile[];
  /** Copies a file, folder or archive into the library. */
  import(path: string): { readonly added: readonly LevelSource[]; readonly skipped: readonly string[] };
}

export const levelFiles = (files: Files): LevelFiles => files as Files & LevelFiles;
