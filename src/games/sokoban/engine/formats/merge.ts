import type { Collection, Entry } from '../collection';
import { checkLevelCount } from './limits';
import { oneLine } from './safe-text';
import { isNumbering } from './sok-notes';

// Makes one collection of the levels of several files, such as those of a folder or an archive.

export interface Named {
  readonly name: string;
  readonly collection: Collection;
}

/** A file's name without its folders and extension. */
export function stemOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return oneLine(name.replace(/(\.[a-z]{1,6})?(\.gz)?$/i, '') || name);
}

/**
 * A file's levels, each with the file's author if it names none. A file's only level also takes the file's notes, and
 * its title if its own is missing or just a number, since merging numbers the levels anew.
 */
function levelsWithFileDetails({ name, collection }: Named): Entry[] {
  const alone = collection.levels.length === 1;
  return collection.levels.map((entry) => ({
    ...entry,
    title: alone && (!entry.title || isNumbering(entry.title)) ? collection.title || stemOf(name) : entry.title,
    author: entry.author || collection.author,
    notes: alone ? [...collection.notes, ...entry.notes] : entry.notes,
  }));
}

export function merge(title: string, files: readonly Named[]): Collection {
  const levels = files.flatMap(levelsWithFileDetails);
  checkLevelCount(levels.length);
  return { format: 'sok', title, author: '', notes: [], levels };
}

/** Merges all the files that hold one level into a collection called `name`. Each other file stays a collection. */
export function gather(name: string, files: readonly Named[]): Named[] {
  const singles = files.filter(({ collection }) => collection.levels.length === 1);
  const others = files.filter(({ collection }) => collection.levels.length > 1);
  return [
    ...(singles.length > 0 ? [{ name, collection: merge(name, singles) }] : []),
    ...others.map((file) => ({ ...file, name: stemOf(file.name) })),
  ];
}
