import { printable } from '../../../../core/text';
import type { Collection, Entry, MoveList } from '../collection';
import type { Rows } from '../level';
import { isCourseEnd } from './course';
import { oneLine, safeNote, UnfoldBudget } from './limits';
import { Lines } from './lines';
import { trimRows } from './rows';
import { findBoards } from './sok-boards';
import { inlineMoves, isDivider, isHidden, isNumbering, propertyOf, titleOf } from './sok-notes';

// Writes SOK and XSB. The reader tells titles, notes, rows and moves apart only by how they look, so any line that
// could be mistaken for another kind is written with a key, quotes or explicit floor.

/** They differ only in that XSB starts a title line with `;`, without which older programs would not skip it. */
export type SokDialect = 'sok' | 'xsb';

const MOVES_PER_LINE = 70;

/** An empty title line, which keeps the text above from being taken for a title. */
export const NO_TITLE = ';';

/** Could be taken for a row, for moves, for quoted mail, for XML or for a line of a course file. */
function isAmbiguous(text: string): boolean {
  if (/^\d+$/.test(text)) return false;
  return /^[-_.\s]*#|^\s*[<>]|^[-_\s#@+$*.pb\d()|]*$|^[lurd\d()[\]{}*\s]*$|^\s*map$/i.test(text) || isCourseEnd(text);
}

function canStandAlone(title: string): boolean {
  const special =
    isAmbiguous(title) || isHidden(title) || isDivider(`; ${title}`) || propertyOf(title) || inlineMoves(title);
  return !special && titleOf(title) === title;
}

/** A note that would be read back as something else, such as a title, a row or moves, is given the key `Note:`. */
function formatNotes(notes: readonly string[]): string[] {
  let inComment = false;
  const texts = notes.map(safeNote).filter(Boolean);
  const lastEnd = texts.findLastIndex((text) => propertyOf(text)?.key === 'commentend');
  return texts.map((text, index) => {
    const key = propertyOf(text)?.key ?? '';
    if (key === 'comment' || key === 'commentend') inComment = key === 'comment' && index < lastEnd;
    if (!inComment && (/^(title|author|collection|set)$/.test(key) || inlineMoves(text))) return `Note: ${text}`;
    return isAmbiguous(text) || isNumbering(text) ? `Note: ${text}` : text;
  });
}

/** Floor is written `-` wherever a space would be lost, or would leave a row looking like text. */
export function formatRows(rows: Rows): string[] {
  const trimmed = trimRows(rows).map((row) => (/^[ .]*$| $/.test(row) ? row.replaceAll(' ', '-') || '-' : row));
  return trimmed.map(printable);
}

/** Whether the reader would find this board again. It takes a very small or nearly empty board for text. */
export function holdsBoard({ rows }: Entry): boolean {
  const [board] = findBoards(new Lines(formatRows(rows).join('\n')), new UnfoldBudget());
  return board?.rows().length === rows.length;
}

function formatMoveList({ title, moves, redo, notes = [], unreadable }: MoveList, dialect: SokDialect): string[] {
  const letters = redo ? `${moves}*${redo}` : moves;
  if (!letters && !unreadable) return [];
  const name = oneLine(title);
  const label = !name ? NO_TITLE : canStandAlone(name) && !name.endsWith(':') ? titleLine(name, dialect) : `"${name}"`;
  const wrapped = unreadable?.lines.map(safeNote) ?? letters.match(new RegExp(`.{1,${MOVES_PER_LINE}}\\*?`, 'g')) ?? [];
  return ['', label, ...wrapped, ...formatNotes(notes)];
}

const titleLine = (title: string, dialect: SokDialect): string => (dialect === 'xsb' ? `; ${title}` : title);

/** `afterNotes` says that the text above could be taken for this level's title. */
export function formatLevel(entry: Entry, dialect: SokDialect, afterNotes: boolean): string {
  const [title, author] = [oneLine(entry.title), oneLine(entry.author)];
  const above = title !== '' && canStandAlone(title);
  return [
    ...(above ? [titleLine(title, dialect), ''] : afterNotes ? [NO_TITLE, ''] : []),
    ...formatRows(entry.rows),
    ...(title && !above ? [`Title: ${title}`] : []),
    ...(author ? [`Author: ${author}`] : []),
    ...formatNotes(entry.notes),
    ...entry.solutions.flatMap((list) => formatMoveList(list, dialect)),
    '',
  ].join('\n');
}

/** For a file that has every title under its board. */
export function formatCaptioned(entry: Entry): string {
  const title = oneLine(entry.title);
  const caption = !title || canStandAlone(title) ? `; ${title}`.trim() : `; "${title}"`;
  const lines = formatLevel({ ...entry, title: '' }, 'xsb', false).split('\n');
  return lines.toSpliced(entry.rows.length, 0, caption).join('\n');
}

export function formatHead(collection: Collection): string {
  const [title, author] = [oneLine(collection.title), oneLine(collection.author)];
  const notes = formatNotes(collection.notes);
  const keys = [
    ...(title || notes.length > 0 ? [`Collection: ${title}`.trim()] : []),
    ...(author ? [`Author: ${author}`] : []),
  ];
  return [...keys, ...notes].map((line) => `${line}\n`).join('');
}

export function formatSok(collection: Collection, dialect: SokDialect): string {
  const blocks = collection.levels.map((entry, index) =>
    formatLevel(entry, dialect, (collection.levels[index - 1] ?? collection).notes.length > 0),
  );
  return [formatHead(collection), ...blocks].filter(Boolean).join('\n');
}
