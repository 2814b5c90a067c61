import type { SavedFile, Store } from '../ports';
import { isCount, isDate, replacing } from './fields';

/** Levels of the file that are as they were: the first and the last index. */
export type Run = readonly [first: number, last: number];

/** A level that is new or changed. */
export interface Drawn {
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
  readonly levels: readonly (Run | Drawn)[];
}

export const isRun = (part: Run | Drawn): part is Run => Array.isArray(part);

const isIndex = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0;
const areTexts = (value: unknown): boolean => Array.isArray(value) && value.every((text) => typeof text === 'string');

/** `part` is only said to be one. */
function isSound(part: Run | Drawn): boolean {
  if (isRun(part)) return part.length === 2 && part.every(isIndex) && part[0] <= part[1];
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
