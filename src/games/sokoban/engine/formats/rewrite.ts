import { InputError } from '../../../../core/errors';
import type { Collection, Entry } from '../collection';
import { formatCollection, parseFile, whyUnwritable } from './collection-file';
import { COURSE_LIMITS, courseViolation, describeViolation } from './course';
import { oneLine } from './limits';
import { isOversized, OVERSIZED, trimRows } from './rows';
import { type FileEdit, type LevelToWrite, spliceCourse, spliceSlc, spliceSok } from './splice';

/** A level in the editor. An edit keeps its `id`, which tells which level of the file it was; a new level has a new one. */
export interface EditedLevel extends Entry {
  readonly id: number;
}

export interface EditedCollection extends Collection {
  readonly levels: readonly EditedLevel[];
}

/** Numbers the levels of a collection that has just been read. It marks them in place, as a copy would read each one. */
export function withIds(collection: Collection): EditedCollection {
  return { ...collection, levels: collection.levels.map((entry, id) => Object.assign(entry, { id })) };
}

const sameList = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

const sameWords = (a: Entry | Collection, b: Entry | Collection): boolean =>
  a.title === b.title && a.author === b.author && sameList(a.notes, b.notes);

/** Pairs each level with its text in the file, unless more than its board has changed. */
function levelsToWrite(
  original: EditedCollection,
  edited: EditedCollection,
  places: FileEdit['places'],
): LevelToWrite[] {
  const indexes = new Map(original.levels.map(({ id }, index) => [id, index]));
  return edited.levels.map((entry) => {
    const index = indexes.get(entry.id) ?? -1;
    const old = original.levels[index];
    if (!old || !places[index] || !sameWords(old, entry) || !sameList(old.solutions, entry.solutions)) return { entry };
    const redrawn = !sameList(old.rows, entry.rows);
    return redrawn && old.rows.length === 0 ? { entry } : { entry, source: { index, place: places[index], redrawn } };
  });
}

function whyUnfit(entry: Entry, format: Collection['format']): string | undefined {
  if (isOversized(entry.rows)) return OVERSIZED.unreadable;
  if (format !== 'map') return whyUnwritable(entry, format);
  if (oneLine(entry.title + entry.author)) return 'the course format has no place for a title or an author';
  const violation = courseViolation(entry.rows);
  // A map that is still being drawn may be saved with its counts unequal.
  return violation && violation.kind !== 'unequal' ? describeViolation(violation) : whyUnwritable(entry, format);
}

function checkFit(original: Collection, toWrite: readonly LevelToWrite[]): void {
  if (toWrite.length === 0) throw new InputError('a file must have at least one level');
  if (original.format === 'map' && toWrite.length > Math.max(COURSE_LIMITS.maps, original.levels.length))
    throw new InputError(`the course format holds ${COURSE_LIMITS.maps} maps at most`);
  toWrite.forEach(({ entry, source }, index) => {
    const cause = source && !source.redrawn ? undefined : whyUnfit(entry, original.format);
    if (cause) throw new InputError(`level ${index + 1}: ${cause}`);
  });
}

function readsBackAs(text: string, edited: Collection, format: Collection['format']): boolean {
  const captions = ({ title, author }: Entry | Collection): string[] => [oneLine(title), oneLine(author)];
  const all = (entry: Entry): string[] => [...captions(entry), ...trimRows(entry.rows)];
  const read = parseFile(text).collection;
  return (
    read.format === format &&
    sameList(captions(read), captions(edited)) &&
    read.levels.length === edited.levels.length &&
    read.levels.every((entry, index) => sameList(all(entry), all(edited.levels[index])))
  );
}

/** From the text that keeps the most to the one that keeps the least. */
function* attempts(edit: FileEdit, edited: Collection, format: Collection['format']): Generator<string> {
  if (edit.places.length > 0) {
    if (format === 'sok')
      for (const headings of ['plain', 'guarded', 'captions'] as const) yield spliceSok(edit, headings);
    else yield format === 'map' ? spliceCourse(edit) : spliceSlc(edit);
  }
  yield formatCollection(edited, format).text.replaceAll('\n', edit.newline);
}

/**
 * The text of `edited` in the format, dialect and line ends of `originalText`, from which `original` was read; it is
 * empty for a new file. What was not edited stays as it was. The result is to be saved as UTF-8, and has been read
 * back, so that no edit can quietly change another level.
 */
export function rewriteCollection(originalText: string, original: EditedCollection, edited: EditedCollection): string {
  const places = original.levels.length > 0 && originalText.trim() ? parseFile(originalText).places : [];
  const toWrite = levelsToWrite(original, edited, places);
  checkFit(original, toWrite);
  const newline = /\r\n|\r(?!\r\n)|\n/.exec(originalText)?.[0] ?? '\n';
  const edit = { text: originalText, places, toWrite, newline, head: sameWords(original, edited) ? undefined : edited };
  for (const text of attempts(edit, edited, original.format))
    if (readsBackAs(text, edited, original.format)) return text;
  throw new InputError("the file's format cannot hold these levels, titles and authors as they are");
}
