import { InputError } from '../../../../core/errors';
import type { Collection, Entry } from '../collection';
import { checkLevelCount, oneLine } from './limits';
import { parseMoves } from './lurd';
import { isNumbering } from './sok-notes';

// Makes one collection of the levels of several files, such as those of a folder or an archive.

export interface NamedCollection {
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
function levelsWithFileDetails({ name, collection }: NamedCollection): Entry[] {
  const alone = collection.levels.length === 1;
  return collection.levels.map((entry) => ({
    ...entry,
    title: alone && (!entry.title || isNumbering(entry.title)) ? collection.title || stemOf(name) : entry.title,
    author: entry.author || collection.author,
    notes: alone ? [...collection.notes, ...entry.notes] : entry.notes,
  }));
}

export function mergeCollections(title: string, files: readonly NamedCollection[]): Collection {
  const levels = files.flatMap(levelsWithFileDetails);
  checkLevelCount(levels.length);
  return { format: 'sok', title, author: '', notes: [], levels };
}

/** Merges all the files that hold one level into a collection called `name`. Each other file stays a collection. */
export function mergeSingleLevelFiles(name: string, files: readonly NamedCollection[]): NamedCollection[] {
  const singles = files.filter(({ collection }) => collection.levels.length === 1);
  const others = files.filter(({ collection }) => collection.levels.length > 1);
  return [
    ...(singles.length > 0 ? [{ name, collection: mergeCollections(name, singles) }] : []),
    ...others.map((file) => ({ ...file, name: stemOf(file.name) })),
  ];
}

/** A file of nothing but moves. Some games keep one beside each one-level file: `12.sol` for `12.sok`. */
export interface SolutionFile {
  readonly name: string;
  readonly moves: string;
}

const withoutExtension = (name: string): string => name.replace(/\.[a-z]+(\.gz)?$/i, '');

/** Undefined for any other file, and for a `.sol` file that holds more than moves, since that may be a collection. */
export function parseSolutionFile(name: string, text: string): SolutionFile | undefined {
  if (!/\.(sol|lurd)$/i.test(name)) return undefined;
  try {
    const moves = parseMoves(text);
    return moves ? { name, moves } : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** Adds each solution to the one-level file of the same name. `strays` names the solutions that have no such file. */
export function attachSolutions(
  files: readonly NamedCollection[],
  solutions: readonly SolutionFile[],
): { found: NamedCollection[]; strays: string[] } {
  const found = [...files];
  const places = new Map(
    files.flatMap(({ name, collection }, index) =>
      collection.levels.length === 1 ? [[withoutExtension(name), index] as const] : [],
    ),
  );
  const strays: string[] = [];
  for (const { name, moves } of solutions) {
    const index = places.get(withoutExtension(name));
    if (index === undefined) {
      strays.push(name);
      continue;
    }
    const { collection } = found[index];
    const [entry] = collection.levels;
    const levels = [{ ...entry, solutions: [...entry.solutions, { title: 'Solution', moves }] }];
    found[index] = { ...found[index], collection: { ...collection, levels } };
  }
  return { found, strays };
}
