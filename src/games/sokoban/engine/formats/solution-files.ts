import { InputError } from '../../../../core/errors';
import { parseMoves } from './lurd';
import type { Named } from './merge';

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
  files: readonly Named[],
  solutions: readonly SolutionFile[],
): { found: Named[]; strays: string[] } {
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
