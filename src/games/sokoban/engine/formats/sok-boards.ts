import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import type { Rows } from '../level';
import { checkLevelCount, LimitError, type UnfoldBudget } from './limits';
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
  type LineRange,
  type Lines,
  MOVE,
  ODD_SPACE,
  PROSE,
  QUOTE,
  STAR,
  WALL,
} from './lines';
import {
  boardFromSigns,
  OVERSIZED,
  type ParsedBoard,
  plainFloor,
  plainLetters,
  plainSpaces,
  unknownSign,
} from './rows';
import { unfold, unfoldedLength } from './run-lengths';

// Finds the boards in a SOK, XSB or plain text file. Nothing marks where a board starts, so it is a stretch of adjacent
// lines made only of the characters of boards. Most of this file handles the exceptions: text that looks like a row
// (`#50 (3)`, a line of dashes) and rows that look like text (mistyped, or quoted from mail).

export interface FoundBoard extends LineRange {
  /** A board that is sure to be readable is not read until this is called, so that a long collection opens quickly. */
  rows(): Rows;
  readonly unreadable?: string;
}

const NOT_IN_BOARDS = MOVE | JUMP | PROSE;
const RUN_LENGTHS = DIGIT | BRACKET | BAR;
const MOST_CELLS = (LIMITS.boardSide + 1) * LIMITS.boardSide;

function isRow(lines: Lines, line: number): boolean {
  const kinds = lines.kinds(line);
  if (kinds & NOT_IN_BOARDS) return false;
  if (!(kinds & RUN_LENGTHS)) return true;
  // Titles such as `#50 (3)` and `1.` are made of the same characters as run lengths.
  return (kinds & (WALL | STAR | DASH)) !== 0 && !/\d(?:$|\))|(?<!\d)0/.test(lines.text(line));
}

/** A row with a typing mistake. Taking it for text would cut its board in two and renumber the levels after it. */
function isDamagedRow(lines: Lines, line: number): boolean {
  if (!(lines.kinds(line) & WALL) || !lines.followsDirectly(line + 1) || !(lines.kinds(line + 1) & WALL)) return false;
  const text = lines.text(line);
  return /^[-_\s]*#/.test(text) && text.endsWith('#') && !/[a-z]{3}/i.test(text);
}

/** A line of dashes, an ellipsis or a title such as `B` may touch a board without being its first or last row. */
function isTextAtEdge(lines: Lines, line: number, beside: number): boolean {
  const kinds = lines.kinds(line) & ~(QUOTE | ODD_SPACE);
  if (kinds & NOT_IN_BOARDS) return true;
  if (kinds & WALL) return false;
  if (kinds === DASH) return lines.text(line).trim().length > 1 && (beside & WALL) !== 0;
  if (kinds & RUN_LENGTHS) return !(kinds & STAR);
  return kinds === GOAL || (kinds & LETTER_CELL) !== 0;
}

function kindsIn(lines: Lines, { from, to }: LineRange): number {
  let kinds = 0;
  for (let line = from; line < to; line++) kinds |= lines.kinds(line);
  return kinds;
}

function withoutEdgeText(lines: Lines, { from, to }: LineRange): LineRange {
  const ends = lines.kinds(from) & lines.kinds(to - 1);
  if (ends & WALL) return { from, to };
  const kinds = kindsIn(lines, { from, to });
  while (from < to && isTextAtEdge(lines, from, kinds)) from++;
  while (from < to && isTextAtEdge(lines, to - 1, kinds)) to--;
  return { from, to };
}

function withoutIndent(rows: string[], indent: string): string[] {
  return rows.every((row) => row.startsWith(indent)) ? rows.map((row) => row.slice(indent.length)) : rows;
}

function unfoldRows(rows: string[], budget: UnfoldBudget): string[] | undefined {
  const length = rows.reduce((sum, row) => sum + unfoldedLength(row), 0);
  if (length > MOST_CELLS) return undefined;
  budget.spend(length);
  return rows.flatMap((row) => unfold(row).replace(/\|$/, '').split('|'));
}

function readBoard(lines: Lines, { from, to }: LineRange, kinds: number, budget: UnfoldBudget): ParsedBoard {
  if (to - from > LIMITS.boardSide) return OVERSIZED;
  let rows: string[] | undefined = lines.texts(from, to);
  if (rows.some((row) => row.length > 2 * (kinds & RUN_LENGTHS ? MOST_CELLS : LIMITS.boardSide))) return OVERSIZED;
  if (kinds & QUOTE) rows = withoutIndent(rows, ' ');
  if (kinds & ODD_SPACE) rows = withoutIndent(rows, /^\t*/.exec(rows[0])?.[0] ?? '').map(plainSpaces);
  if (kinds & NOT_IN_BOARDS) {
    const unknownSigns = rows.map((row, y) => unknownSign(row, /[^-_ #@+$*.pPbB]/u, lines.number(from + y)));
    return { rows, unreadable: unknownSigns.find(Boolean) };
  }
  try {
    if (kinds & RUN_LENGTHS) rows = unfoldRows(rows, budget);
  } catch (error) {
    if (!(error instanceof InputError) || budget.isExceeded) throw error;
    return {
      rows: error instanceof LimitError ? [] : (rows ?? []),
      unreadable: `in the run lengths, ${error.message}`,
    };
  }
  if (!rows) return OVERSIZED;
  if (kinds & LETTER_CELL) rows = rows.map(plainLetters);
  return boardFromSigns(kinds & DASH ? plainFloor(rows.join('\n')).split('\n') : rows);
}

const hasKeeperAndBox = (kinds: number): boolean => (kinds & KEEPER) !== 0 && (kinds & (BOX | STAR)) !== 0;

/** A quick test by the kinds of character alone. With run lengths, even a single line may be a board. */
function mayBeBoard({ from, to }: LineRange, kinds: number): boolean {
  if (!(kinds & WALL)) return hasKeeperAndBox(kinds) && (kinds & LETTER_CELL) === 0;
  return hasKeeperAndBox(kinds) || (!(kinds & NOT_IN_BOARDS) && (to - from >= 3 || (kinds & RUN_LENGTHS) !== 0));
}

/** Three rows with walls make a board, however broken. Anything less must have one keeper and a box. */
function isBoard({ rows, unreadable }: ParsedBoard, kinds: number): boolean {
  if (rows.length === 0 || (kinds & WALL && (rows.length >= 3 || (unreadable && kinds & BAR)))) return true;
  return hasKeeperAndBox(kinds) && rows.join('').split(/[@+]/, 3).length === 2;
}

/** With `|` between its rows a board fits on one line, and some files list such boards on adjacent lines. */
const isWholeBoard = (lines: Lines, line: number): boolean => (lines.kinds(line) & (BAR | KEEPER)) === (BAR | KEEPER);

const isDashes = (lines: Lines, line: number): boolean => (lines.kinds(line) & ~(QUOTE | ODD_SPACE)) === DASH;

/** Whether the rows from `line` to the next row of dashes hold a keeper. */
function keeperFollows(lines: Lines, line: number): boolean {
  for (; lines.followsDirectly(line) && !isDashes(lines, line) && isRow(lines, line); line++)
    if (lines.kinds(line) & KEEPER) return true;
  return false;
}

function endOfRows(lines: Lines, from: number): number {
  let to = from + 1;
  for (let above = lines.kinds(from); lines.followsDirectly(to); above |= lines.kinds(to++)) {
    // A line of dashes is an empty row of the board, unless there is a keeper both above and below: then it divides two
    // boards.
    if (above & KEEPER && isDashes(lines, to) && keeperFollows(lines, to + 1)) break;
    if (!(lines.kinds(to) & (NOT_IN_BOARDS | RUN_LENGTHS))) continue;
    if (!(isRow(lines, to) || isDamagedRow(lines, to)) || (isWholeBoard(lines, to) && isWholeBoard(lines, to - 1)))
      break;
  }
  return to;
}

/**
 * Whether reading the board can be put off because it cannot fail: it has only plain signs, is within the limits, and
 * has two walls side by side, which rules out Hexoban.
 */
function isSurelyReadable(lines: Lines, { from, to }: LineRange, kinds: number): boolean {
  if (kinds & (NOT_IN_BOARDS | RUN_LENGTHS | ODD_SPACE) || to - from < 3 || to - from > LIMITS.boardSide) return false;
  for (let line = from; line < to; line++) if (lines.length(line) > LIMITS.boardSide) return false;
  return lines.text(from).includes('##');
}

export function findBoards(lines: Lines, budget: UnfoldBudget): FoundBoard[] {
  const boards: FoundBoard[] = [];
  let candidates = 0;
  for (let line = 0; line < lines.count; line++) {
    if (!isRow(lines, line)) continue;
    const end = endOfRows(lines, line);
    const range = withoutEdgeText(lines, { from: line, to: end });
    const kinds = kindsIn(lines, range);
    line = end - 1;
    if (!mayBeBoard(range, kinds)) continue;
    // Lines that turn out not to be a board take as long to read, so they are limited too, to twice the levels.
    checkLevelCount(Math.ceil(++candidates / 2));
    let parsed = isSurelyReadable(lines, range, kinds) ? undefined : readBoard(lines, range, kinds, budget);
    if (parsed && !isBoard(parsed, kinds)) continue;
    const rows = (): Rows => (parsed ??= readBoard(lines, range, kinds, budget)).rows;
    checkLevelCount(boards.push({ from: range.from, to: range.to, rows, unreadable: parsed?.unreadable }));
  }
  return boards;
}
