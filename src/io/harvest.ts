import { InputError } from '../core/errors';
import type { Collection, MoveList } from '../games/sokoban/engine/collection';
import type { Named } from '../games/sokoban/engine/formats/merge';
import { parseCollection } from '../games/sokoban/engine/formats/parse';
import { attachSolutions, parseSolutionFile, type SolutionFile } from '../games/sokoban/engine/formats/solution-files';

export interface Found {
  readonly found: Named[];
  /** Each file that gave no level, with the reason. */
  readonly skipped: string[];
}

const LIGHTEST_LINE = 16;

/** Pictures and programs hold lines that pass for a small board. A few control characters in a title are no sign. */
function isBinary(text: string): boolean {
  const start = text.slice(0, 4096);
  return start.includes('\0') && start.replace(/[\s\P{Cc}]/gu, '').length > 100;
}

export function parseText(text: string): Collection {
  if (!isBinary(text)) return parseCollection(text);
  throw new InputError('no Sokoban level was found: it is not a text file, or not in this encoding');
}

/** What a collection holds in memory: run lengths are unfolded, and each line counts for more than its bytes. */
function weightOf({ notes, levels }: Collection): number {
  const weigh = (lines: readonly string[] = []): number =>
    lines.reduce((sum, line) => sum + Math.max(line.length, LIGHTEST_LINE), 0);
  const weighList = (list: MoveList): number =>
    weigh([list.moves, list.redo ?? '']) + weigh(list.notes) + weigh(list.unreadable?.lines);
  return levels.reduce(
    (sum, level) =>
      sum + weigh(level.rows) + weigh(level.notes) + level.solutions.reduce((all, list) => all + weighList(list), 0),
    weigh(notes),
  );
}

/** What the files of a folder or archive hold. */
export class Harvest {
  private readonly found: Named[] = [];
  readonly skipped: string[] = [];
  levels = 0;
  weight = 0;
  private readonly solutions: SolutionFile[] = [];

  take(name: string, text: string): void {
    const solution = parseSolutionFile(name, text);
    if (!solution) return this.add({ name, collection: parseText(text) });
    this.solutions.push(solution);
    this.weight += solution.moves.length;
  }

  add(file: Named): void {
    this.found.push(file);
    this.levels += file.collection.levels.length;
    this.weight += weightOf(file.collection);
  }

  finish(): Found {
    const { found, strays } = attachSolutions(this.found, this.solutions);
    const reasons = strays.map((name) => `${name}: it holds moves, but no one-level file has its name`);
    return { found, skipped: [...this.skipped, ...reasons] };
  }
}
