import type { SavedFile, Store } from '../../../shell/ports';
import { isCount, isDate, replacing } from '../../../shell/saved-records';
import type { Collection, Entry } from '../engine/collection';

/** Levels of the file that are as they were: the first and the last index. */
export type UnchangedRange = readonly [first: number, last: number];

/** A level that is new or changed. */
export interface DrawnLevel {
  /** The index of the file's level that it was made from. */
  readonly from?: number;
  readonly title: string;
  readonly author: string;
  readonly rows: readonly string[];
  readonly notes: readonly string[];
  readonly solutions: readonly { readonly title: string; readonly moves: string }[];
}

/** Unsaved work on one file, as a difference from that file, so that it is small however long the file is. */
export interface Draft {
  readonly path: string;
  /** The stamp of the file that the indexes refer to. */
  readonly stamp: string;
  readonly date: string;
  /** The index of the level that was open. */
  readonly index: number;
  readonly title: string;
  readonly author: string;
  readonly levels: readonly (UnchangedRange | DrawnLevel)[];
}

export const isUnchanged = (part: UnchangedRange | DrawnLevel): part is UnchangedRange => Array.isArray(part);

const isIndex = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const areTexts = (value: unknown): boolean => Array.isArray(value) && value.every((text) => typeof text === 'string');

/** `part` is only said to be one. */
function isSound(part: UnchangedRange | DrawnLevel): boolean {
  if (isUnchanged(part)) return part.length === 2 && part.every(isIndex) && part[0] <= part[1];
  const { from = 0, title, author, rows, notes, solutions } = part;
  const areMoves = solutions.every((list) => areTexts([list.title, list.moves]) && /^[lurd]*$/i.test(list.moves));
  return isIndex(from) && [[title, author], rows, notes].every(areTexts) && areMoves;
}

function parseLevels(json: string): Draft['levels'] | undefined {
  try {
    const levels: Draft['levels'] = JSON.parse(json);
    return levels.length > 0 && levels.every(isSound) ? levels : undefined;
  } catch {
    return undefined;
  }
}

/** The editor's unsaved work, latest last. It belongs to a file, and not to a player. */
const DRAFTS_FILE: SavedFile<Draft> = {
  name: 'drafts',
  version: 1,
  parse({ path, stamp = '', date, index, title = '', author = '', levels: json }) {
    const levels = parseLevels(json);
    if (!path || !isDate(date) || !isCount(index) || !levels) return undefined;
    return { path, stamp, date, index: Number(index), title, author, levels };
  },
  format: (draft) => ({ ...draft, index: String(draft.index), levels: JSON.stringify(draft.levels) }),
};

export const draftOf = (store: Store, path: string): Draft | undefined =>
  store.read(DRAFTS_FILE).findLast((draft) => draft.path === path);

export const latestDraft = (store: Store): Draft | undefined => store.read(DRAFTS_FILE).at(-1);

export function keepDraft(store: Store, fresh: Draft): boolean {
  return store.update(DRAFTS_FILE, (drafts) => replacing(drafts, ({ path }) => path === fresh.path, fresh));
}

export function dropDraft(store: Store, path: string): void {
  if (draftOf(store, path)) store.update(DRAFTS_FILE, (drafts) => replacing(drafts, (draft) => draft.path === path));
}

/** `levels` in terms of those that are in the file. An edited entry shares its notes with the one it was made from. */
export function differenceOf(saved: readonly Entry[], levels: readonly Entry[]): Draft['levels'] {
  const indexes = new Map(saved.map(({ notes }, index) => [notes, index]));
  const parts: (UnchangedRange | DrawnLevel)[] = [];
  for (const entry of levels) {
    const from = indexes.get(entry.notes);
    const last = parts.at(-1);
    if (from === undefined || saved[from] !== entry) {
      const { title, author, rows, notes } = entry;
      const solutions = entry.solutions.map((list) => ({ title: list.title, moves: list.moves }));
      parts.push({ from, title, author, rows, notes, solutions });
    } else if (last && isUnchanged(last) && last[1] === from - 1) parts[parts.length - 1] = [last[0], from];
    else parts.push([from, from]);
  }
  return parts;
}

function entryOf({ title, author, rows, notes, solutions }: DrawnLevel, source: Entry | undefined): Entry {
  if (!source) return { title, author, rows, notes, solutions };
  const movesOf = (lists: Entry['solutions']): string => lists.map(({ moves }) => moves).join();
  const isSame = movesOf(solutions) === movesOf(source.solutions);
  return { title, author, rows, notes: source.notes, solutions: isSame ? source.solutions : solutions };
}

/** The work in a draft, laid over the file that it was made from. */
export function restored(draft: Draft, saved: readonly Entry[]): Partial<Collection> & { levels: Entry[] } {
  const levels = draft.levels.flatMap((part) =>
    isUnchanged(part) ? saved.slice(part[0], part[1] + 1) : entryOf(part, saved[part.from ?? -1]),
  );
  return { title: draft.title, author: draft.author, levels };
}

/** The new and changed levels of a draft, which mean the same whatever has become of the file. */
export function drawnIn(draft: Draft): Entry[] {
  return draft.levels.flatMap((part) => (isUnchanged(part) ? [] : entryOf(part, undefined)));
}
