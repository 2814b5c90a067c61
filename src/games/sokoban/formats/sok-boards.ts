import { InputError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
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

export type Board = Run & Drawing;

const FOREIGN = MOVE | JUMP | PROSE;
const PACKED = DIGIT | BRACKET | BAR;
const MOST_CELLS = (LIMITS.boardSide + 1) * LIMITS.boardSide;

export function isRow(lines: Lines, line: number): boolean {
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
  if (rows.some((row) => row.length > 2 * MOST_CELLS)) return OVERSIZED;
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

/** Three rows with walls make a board, however broken. Anything less must have a keeper and a box. */
function readBoard(lines: Lines, run: Run, allowance: Allowance): Board | undefined {
  const kinds = kindsIn(lines, run);
  const peopled = (kinds & KEEPER) !== 0 && (kinds & (BOX | STAR)) !== 0;
  const walled = (kinds & WALL) !== 0 && (run.to - run.from >= 3 || (kinds & BAR) !== 0);
  const vast = (kinds & WALL) !== 0 && (kinds & PACKED) !== 0;
  if (!peopled && (kinds & FOREIGN || !(walled || vast))) return undefined;
  const drawing = draw(lines, run, kinds, allowance);
  const { rows } = drawing;
  const plain = rows.length === 0 || (walled && (rows.length >= 3 || drawing.unreadable));
  if (!plain && !(peopled && rows.join('').split(/[@+]/, 3).length === 2)) return undefined;
  return { from: run.from, to: run.to, rows, unreadable: drawing.unreadable };
}

/** Run lengths let each line of a list be a whole board. */
const isWholeBoard = (lines: Lines, line: number): boolean => (lines.kinds(line) & (BAR | KEEPER)) === (BAR | KEEPER);

export function findBoards(lines: Lines, allowance: Allowance): Board[] {
  const boards: Board[] = [];
  for (let from = 0, to = 1; from < lines.count; from = to++) {
    if (!isRow(lines, from)) continue;
    while (lines.joined(to) && (isRow(lines, to) || isDamagedRow(lines, to))) {
      if (isWholeBoard(lines, to) && isWholeBoard(lines, to - 1)) break;
      to++;
    }
    const board = readBoard(lines, trim(lines, { from, to }), allowance);
    if (board) checkLevelCount(boards.push(board));
  }
  return boards;
}
