import type { Collection } from '../collection';

/** Offsets in a file's text. */
interface Span {
  readonly start: number;
  readonly end: number;
}

/** Where a level lies in its file, with its title and notes, and where its board does. */
export interface LevelSpan extends Span {
  readonly board: Span;
}

/** What a reader gives: the collection, and for rewriting, a place for each level. */
export interface ParsedFile {
  readonly collection: Collection;
  readonly places: readonly LevelSpan[];
}

export interface FormattedFile {
  readonly text: string;
  /** What the format could not hold. */
  readonly warnings: string[];
}
