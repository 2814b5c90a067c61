import type { Collection, Entry } from '../collection';
import { checkLevelCount } from './limits';
import { oneLine } from './safe-text';
import { isNumbering } from './sok-notes';

export interface Named {
  readonly name: string;
  readonly collection: Collection;
}

/** A file's name without its folders and extension. */
export function stemOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return oneLine(name.replace(/(\.[a-z]{1,6})?(\.gz)?$/i, '') || name);
}

/** A level takes with it what its file said of it. A bare number says little once levels are numbered anew. */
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

/** Files of one level become one collection called `name`, and the others stay as they are. */
export function gather(name: string, files: readonly Named[]): Named[] {
  const singles = files.filter(({ collection }) => collection.levels.length === 1);
  const others = files.filter(({ collection }) => collection.levels.length > 1);
  return [
    ...(singles.length > 0 ? [{ name, collection: merge(name, singles) }] : []),
    ...others.map((file) => ({ ...file, name: stemOf(file.name) })),
  ];
}
