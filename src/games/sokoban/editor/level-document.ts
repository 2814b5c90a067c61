import type { App } from '../../../shell/mode';
import { type Collection, type Entry, type Format, judge, type MoveList } from '../engine/collection';
import { emptyRoom } from '../engine/drafting/reshape';
import { boardOf, sameRows, sheetOf } from '../engine/drafting/sheet';
import { rewriteCollection } from '../engine/formats/rewrite';
import { verify } from '../engine/verify';
import type { EditedFile } from '../library/level-files';
import { differenceOf, dropDraft, keepDraft } from './drafts';
import { EditHistory } from './edit-history';

/** A file as it was read. Every save is made from it, so that undo can go back past a save. */
type Original = NonNullable<ReturnType<EditedFile['read']>>;

/** What a save has to tell. */
export interface SaveReport {
  readonly isRecoded: boolean;
  readonly droppedSolutions: number;
  /** The first changed level that cannot be played, or -1. */
  readonly unplayable: number;
}

const ROOM = { width: 9, height: 7 };

export const newLevel = (): Entry => ({ title: '', author: '', rows: emptyRoom(ROOM), notes: [], solutions: [] });

export const nameOf = ({ path }: EditedFile): string => path.replace(/^.*[\\/]/, '');

/** Only a new file is judged by its name. */
function formatFor(file: EditedFile): Format {
  const name = nameOf(file).toLowerCase().replace(/\.gz$/, '');
  return name.endsWith('.slc') ? 'slc' : /^map(\.txt)?$/.test(name) ? 'map' : 'sok';
}

function blank(format: Format): Original {
  return { text: '', collection: { format, title: '', author: '', notes: [], levels: [] } };
}

/** A changed board keeps the solutions that still solve it, and the other move lists that it has not broken. */
function fitToSave(entry: Entry, source: Entry | undefined): Entry {
  if (source?.rows === entry.rows) return entry;
  const [before, now] = [source?.rows ?? [], entry.rows].map((rows) => boardOf(sheetOf(rows)));
  const isAsBefore = source && !source.unreadable && source.solutions === entry.solutions && sameRows(before, now);
  if (isAsBefore) return { ...entry, rows: source.rows };
  const { level } = judge(entry);
  const old = source && judge(source).level;
  const fits = ({ moves }: MoveList, index: number): boolean => {
    if (!level || !moves) return false;
    const { solves, blocked } = verify(level, moves);
    const oldMoves = source?.solutions[index]?.moves;
    const was = old && oldMoves ? verify(old, oldMoves) : undefined;
    return solves || (was?.solves === false && (!blocked || was.blocked !== undefined));
  };
  return { ...entry, solutions: entry.solutions.filter(fits) };
}

/** The work and its file: what is saved, what is not, and the draft that keeps the difference. */
export class LevelDocument {
  readonly work: EditHistory;
  private original: Original;
  /** The work when there was last nothing to save. */
  private settled: Collection;
  /** The levels that the file holds, as the work knows them. */
  private saved: readonly Entry[];
  /** What the draft holds. While there is none of ours, a draft on disk is somebody else's to keep or drop. */
  private drafted: Collection | undefined;

  constructor(
    private readonly app: App,
    public file: EditedFile,
    index: number,
  ) {
    this.original = file.read() ?? blank(formatFor(file));
    const { collection } = this.original;
    this.saved = collection.levels;
    this.settled = this.saved.length > 0 ? collection : { ...collection, levels: [newLevel()] };
    this.work = new EditHistory(app, this.settled, index);
  }

  get format(): Format {
    return this.original.collection.format;
  }

  get isUnsaved(): boolean {
    return this.work.collection !== this.settled;
  }

  /** The levels, less the empty room that a new file starts with. */
  get levels(): readonly Entry[] {
    return this.isUnsaved ? this.work.collection.levels : this.saved;
  }

  /** Throws, and changes nothing, if the format cannot hold the work or the file cannot be written. */
  write(file: EditedFile): SaveReport {
    const { collection } = this.work;
    const format = file === this.file ? this.format : formatFor(file);
    const original = format === this.format ? this.original : { ...this.original, text: '' };
    const base = { ...original.collection, format };
    const sources = new Map(base.levels.map((entry) => [entry.notes, entry]));
    const levels = collection.levels.map((entry) => fitToSave(entry, sources.get(entry.notes)));
    const { isRecoded } = file.write(rewriteCollection(original.text, base, { ...collection, format, levels }));

    const known = new Set(this.saved);
    const isNews = (index: number): boolean => !known.has(collection.levels[index]);
    const droppedSolutions = collection.levels.reduce(
      (sum, { solutions }, index) => sum + (isNews(index) ? solutions.length - levels[index].solutions.length : 0),
      0,
    );
    const unplayable = levels.findIndex((entry, index) => isNews(index) && judge(entry).problem);
    this.abandon();
    this.file = file;
    this.original = { text: original.text, collection: base };
    this.saved = collection.levels;
    return { isRecoded, droppedSolutions, unplayable };
  }

  /** Brings the draft up to date. False if it could not be written. */
  keepDraft(): boolean {
    const { collection, index } = this.work;
    if (!this.isUnsaved) this.abandon();
    if (!this.isUnsaved || this.drafted === collection) return true;
    const { store, clock } = this.app.ports;
    const { path, stamp } = this.file;
    const { title, author } = collection;
    const levels = differenceOf(this.saved, collection.levels);
    const isKept = keepDraft(store, { path, stamp, date: clock.today(), index, title, author, levels });
    // A copy is never the work itself, so a draft that failed is tried again.
    this.drafted = isKept ? collection : { ...collection };
    return isKept;
  }

  /** Stops counting the work as unsaved, and drops its draft. */
  abandon(): void {
    if (this.drafted) dropDraft(this.app.ports.store, this.file.path);
    this.drafted = undefined;
    this.settled = this.work.collection;
  }

  /** Makes the draft on disk this work's own, to be replaced or dropped. */
  claimDraft(): void {
    this.drafted = this.settled;
  }
}
