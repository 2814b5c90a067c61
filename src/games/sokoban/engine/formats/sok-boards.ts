import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import type { Rows } from '../level';
import { type Allowance, checkLevelCount, LimitError } from './limits';
import {
  BAR,
  BOX,
  BRACKET,
  DASH,
  DIGIT,
  GOAL,
  JUMP,
  KEEPER,
  LETTER_CELL,
  type Lines,
  MOVE,
  ODD_SPACE,
  PROSE,
  QUOTE,
  STAR,
  WALL,
} from './lines';
import { type Drawing, drawingOf, OVERSIZED, plainFloor, plainLetters, plainSpaces, unknownSign } from './rows';
import { unfold, unfoldedLength } from './run-lengths';

/** Lines `from` up to but not including `to`. */
export interface Run {
  readonly from: number;
  readonly to: number;
}

export interface Board extends Run {
  /** Drawn on first use where that is safe, so that a long collection opens quickly. */
  rows(): Rows;
  readonly unreadable?: string;
}

const FOREIGN = MOVE | JUMP | PROSE;
const PACKED = DIGIT | BRACKET | BAR;
const MOST_CELLS = (LIMITS.boardSide + 1) * LIMITS.boardSide;

function isRow(lines: Lines, line: number): boolean {
  const kinds = lines.kinds(line);
  if (kinds & FOREIGN) return false;
  if (!(kinds & PACKED)) return true;
  // Titles such as `#50 (3)` and `1.` are made of the same characters as run lengths.
  return (kinds & (WALL | STAR | DASH)) !== 0 && !/\d(?:$|\))|(?<!\d)0/.test(lines.text(line));
}

/** A row with a slip in it. Taking it for text would cut its board in two and renumber the levels after it. */
function isDamagedRow(lines: Lines, line: number): boolean {
  if (!(lines.kinds(line) & WALL) || !lines.joined(line + 1) || !(lines.kinds(line + 1) & WALL)) return false;
  const text = lines.text(line);
  return /^[-_\s]*#/.test(text) && text.endsWith('#') && !/[a-z]{3}/i.test(text);
}

/** A rule of dashes, an ellipsis or a title such as `B` may touch a board without being its first or last row. */
function isTrimming(lines: Lines, line: number, beside: number): boolean {
  const kinds = lines.kinds(line) & ~(QUOTE | ODD_SPACE);
  if (kinds & FOREIGN) return true;
  if (kinds & WALL) return false;
  if (kinds === DASH) return lines.text(line).trim().length > 1 && (beside & WALL) !== 0;
  if (kinds & PACKED) return !(kinds & STAR);
  return kinds === GOAL || (kinds & LETTER_CELL) !== 0;
}

function kindsIn(lines: Lines, { from, to }: Run): number {
  let kinds = 0;
  for (let line = from; line < to; line++) kinds |= lines.kinds(line);
  return kinds;
}

function trim(lines: Lines, { from, to }: Run): Run {
  const ends = lines.kinds(from) & lines.kinds(to - 1);
  if (ends & WALL) return { from, to };
  const kinds = kindsIn(lines, { from, to });
  while (from < to && isTrimming(lines, from, kinds)) from++;
  while (from < to && isTrimming(lines, to - 1, kinds)) to--;
  return { from, to };
}

function withoutIndent(rows: string[], indent: string): string[] {
  return rows.every((row) => row.startsWith(indent)) ? rows.map((row) => row.slice(indent.length)) : rows;
}

function unpack(rows: string[], allowance: Allowance): string[] | undefined {
  const length = rows.reduce((sum, row) => sum + unfoldedLength(row), 0);
  if (length > MOST_CELLS) return undefined;
  allowance.spend(length);
  return rows.flatMap((row) => unfold(row).replace(/\|$/, '').split('|'));
}

function draw(lines: Lines, { from, to }: Run, kinds: number, allowance: Allowance): Drawing {
  if (to - from > LIMITS.boardSide) return OVERSIZED;
  let rows: string[] | undefined = [];
  for (let line = from; line < to; line++) rows.push(lines.text(line));
  if (rows.some((row) => row.length > 2 * (kinds & PACKED ? MOST_CELLS : LIMITS.boardSide))) return OVERSIZED;
  if (kinds & QUOTE) rows = withoutIndent(rows, ' ');
  if (kinds & ODD_SPACE) rows = withoutIndent(rows, /^\t*/.exec(rows[0])?.[0] ?? '').map(plainSpaces);
  if (kinds & FOREIGN) {
    const slips = rows.map((row, y) => unknownSign(row, /[^-_ #@+$*.pPbB]/u, lines.number(from + y)));
    return { rows, unreadable: slips.find(Boolean) };
  }
  try {
    if (kinds & PACKED) rows = unpack(rows, allowance);
  } catch (error) {
    if (!(error instanceof InputError) || allowance.spent) throw error;
    return {
      rows: error instanceof LimitError ? [] : (rows ?? []),
      unreadable: `in the run lengths, ${error.message}`,
    };
  }
  if (!rows) return OVERSIZED;
  if (kinds & LETTER_CELL) rows = rows.map(plainLetters);
  return drawingOf(kinds & DASH ? plainFloor(rows.join('\n')).split('\n') : rows);
}

const hasPieces = (kinds: number): boolean => (kinds & KEEPER) !== 0 && (kinds & (BOX | STAR)) !== 0;

/** Judged by the kinds of character alone. Run lengths may hide a board of any size in one line. */
function mayBeBoard({ from, to }: Run, kinds: number): boolean {
  if (!(kinds & WALL)) return hasPieces(kinds) && (kinds & LETTER_CELL) === 0;
  return hasPieces(kinds) || (!(kinds & FOREIGN) && (to - from >= 3 || (kinds & PACKED) !== 0));
}

/** Three rows with walls make a board, however broken. Anything less must have one keeper and a box. */
function isBoard({ rows, unreadable }: Drawing, kinds: number): boolean {
  if (rows.length === 0 || (kinds & WALL && (rows.length >= 3 || (unreadable && kinds & BAR)))) return true;
  return hasPieces(kinds) && rows.join('').split(/[@+]/, 3).length === 2;
}

/** Run lengths let each line of a list be a whole board. */
const isWholeBoard = (lines: Lines, line: number): boolean => (lines.kinds(line) & (BAR | KEEPER)) === (BAR | KEEPER);

const isDashes = (lines: Lines, line: number): boolean => (lines.kinds(line) & ~(QUOTE | ODD_SPACE)) === DASH;

/** Whether the rows from `line` to the next row of dashes hold a keeper. */
function keeperFollows(lines: Lines, line: number): boolean {
  for (; lines.joined(line) && !isDashes(lines, line) && isRow(lines, line); line++)
    if (lines.kinds(line) & KEEPER) return true;
  return false;
}

function endOfRows(lines: Lines, from: number): number {
  let to = from + 1;
  for (let above = lines.kinds(from); lines.joined(to); above |= lines.kinds(to++)) {
    // Dashes are an empty row inside a board, unless they have a keeper on either side.
    if (above & KEEPER && isDashes(lines, to) && keeperFollows(lines, to + 1)) break;
    if (!(lines.kinds(to) & (FOREIGN | PACKED))) continue;
    if (!(isRow(lines, to) || isDamagedRow(lines, to)) || (isWholeBoard(lines, to) && isWholeBoard(lines, to - 1)))
      break;
  }
  return to;
}

/** Sure to be a readable board: walled, plainly written, within the limits, and with walls that Hexoban cannot have. */
function isPlain(lines: Lines, { from, to }: Run, kinds: number): boolean {
  if (kinds & (FOREIGN | PACKED | ODD_SPACE) || to - from < 3 || to - from > LIMITS.boardSide) return false;
  for (let line = from; line < to; line++) if (lines.length(line) > LIMITS.boardSide) return false;
  return lines.text(from).includes('##');
}

export function findBoards(lines: Lines, allowance: Allowance): Board[] {
  const boards: Board[] = [];
  let candidates = 0;
  for (let line = 0; line < lines.count; line++) {
    if (!isRow(lines, line)) continue;
    const end = endOfRows(lines, line);
    const run = trim(lines, { from: line, to: end });
    const kinds = kindsIn(lines, run);
    line = end - 1;
    if (!mayBeBoard(run, kinds)) continue;
    // What only looks like a board takes as long to draw, so it counts too.
    checkLevelCount(Math.ceil(++candidates / 2));
    let drawing = isPlain(lines, run, kinds) ? undefined : draw(lines, run, kinds, allowance);
    if (drawing && !isBoard(drawing, kinds)) continue;
    const rows = (): Rows => (drawing ??= draw(lines, run, kinds, allowance)).rows;
    checkLevelCount(boards.push({ from: run.from, to: run.to, rows, unreadable: drawing?.unreadable }));
  }
  return boards;
}
