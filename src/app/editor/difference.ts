import type { Collection, Entry } from '../../games/sokoban/collection';
import { type Draft, type Drawn, isRun, type Run } from '../saves/drafts';

/** `levels` in terms of those that are in the file. An edited entry shares its notes with the one it was made from. */
export function differenceOf(saved: readonly Entry[], levels: readonly Entry[]): Draft['levels'] {
  const indexes = new Map(saved.map(({ notes }, index) => [notes, index]));
  const parts: (Run | Drawn)[] = [];
  for (const entry of levels) {
    const from = indexes.get(entry.notes);
    const last = parts.at(-1);
    if (from === undefined || saved[from] !== entry) {
      const { title, author, rows, notes } = entry;
      const solutions = entry.solutions.map((list) => ({ title: list.title, moves: list.moves }));
      parts.push({ from, title, author, rows, notes, solutions });
    } else if (last && isRun(last) && last[1] === from - 1) parts[parts.length - 1] = [last[0], from];
    else parts.push([from, from]);
  }
  return parts;
}

function entryOf({ title, author, rows, notes, solutions }: Drawn, source: Entry | undefined): Entry {
  if (!source) return { title, author, rows, notes, solutions };
  const movesOf = (lists: Entry['solutions']): string => lists.map(({ moves }) => moves).join();
  const isSame = movesOf(solutions) === movesOf(source.solutions);
  return { title, author, rows, notes: source.notes, solutions: isSame ? source.solutions : solutions };
}

/** The work in a draft, laid over the file that it was made from. */
export function restored(draft: Draft, saved: readonly Entry[]): Partial<Collection> & { levels: Entry[] } {
  const levels = draft.levels.flatMap((part) =>
    isRun(part) ? saved.slice(part[0], part[1] + 1) : entryOf(part, saved[part.from ?? -1]),
  );
  return { title: draft.title, author: draft.author, levels };
}

/** The new and changed levels of a draft, which mean the same whatever has become of the file. */
export function drawnIn(draft: Draft): Entry[] {
  return draft.levels.flatMap((part) => (isRun(part) ? [] : entryOf(part, undefined)));
}
