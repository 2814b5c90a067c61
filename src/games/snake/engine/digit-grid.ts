import { InputError } from '../../../core/errors';
import type { Size } from '../../../core/grid';
import { LIMITS } from '../../../core/limits';
import { nameSign } from '../../../core/stage-text';

// The digits of a stage file, which the JSON board uses too.

export const FREE = '0';
export const WALL = '1';
/** A wall that never becomes a gate. */
export const SOLID = '2';
export const HEAD = '3';
export const BODY = '4';
export const GROWTH = '5';
export const POISON = '6';
export const GATE = '7';
/** Free, but no item appears there. */
const NO_ITEMS = '8';
export const OUTSIDE = '9';

/** Whether the snake can move onto a cell with this digit. */
export const isOpen = (digit: string): boolean => digit === FREE || digit === NO_ITEMS;

// Finds the grid of digits in a Snake stage file. Files from different programs put sizes, scores or words around it,
// and may put spaces between the digits. The grid is taken to be the lines of the width that holds the most digits. A
// neighbouring line that is nearly such a row is counted in, so that it is reported, not silently dropped.

/** The digits of a stage as they are drawn, row after row. */
export interface DigitGrid extends Size {
  readonly digits: string;
  /** The file's line that holds the top row, from 1. */
  readonly firstLine: number;
}

/** The file holds no Snake stage at all, as opposed to a faulty one. */
export class NoStageError extends InputError {}

const SIZE_LINE = /^\d{1,3}\s+\d{1,3}$/;

export const isMissionLine = (line: string): boolean => /^mission\s*[:=]/i.test(line);

/** Far more than a row may hold. A line is read no further, so that a vast one costs no memory. */
const MOST_SIGNS = 10_000;

const wordsOf = (line: string): string[] => line.split(/\s+/, MOST_SIGNS);
const signsOf = (line: string): string => wordsOf(line).join('').slice(0, MOST_SIGNS);
const isSpaced = (line: string): boolean => /\s/.test(line);

/** 0 for a line that is not a row of digits. */
const widthOf = (line: string): number => (/^[\d\s]+$/.test(line) && !SIZE_LINE.test(line) ? signsOf(line).length : 0);

/** The width that accounts for the most digits; lines of numbers around the grid are short and few. */
function mainWidth(widths: readonly number[]): number {
  const digits = new Map<number, number>();
  for (const width of widths) digits.set(width, (digits.get(width) ?? 0) + width);
  return [...digits].reduce((best, entry) => (entry[1] > best[1] ? entry : best), [0, 0])[0];
}

/** Whether `line`, next to the row `edge`, is a damaged row rather than text around the grid. */
function continuesGrid(line: string | undefined, edge: string, width: number): boolean {
  if (!line || SIZE_LINE.test(line) || isMissionLine(line)) return false;
  const digits = signsOf(line).replace(/\D/g, '').length;
  if (digits * 2 <= signsOf(line).length) return false;
  if (isSpaced(line) !== isSpaced(edge)) return digits >= width - 1;
  const words = wordsOf(line);
  // A spaced row is single digits, so a line of mostly longer numbers is something else.
  if (isSpaced(line) && words.filter((word) => word.length > 1).length * 2 > words.length) return false;
  const isCutWall = /^[129\s]{3,}$/.test(line) && edge.includes('0');
  return isCutWall || digits * 3 >= width * 2;
}

function readRow(line: string, width: number, lineNumber: number): string {
  const row = signsOf(line);
  const refuse = (cause: string): InputError => new InputError(`line ${lineNumber}: ${cause}`);
  if (!row) throw refuse('a blank line inside the grid; a file holds one stage');
  const strange = /\D/u.exec(row);
  if (strange) throw refuse(`unknown digit ${nameSign(strange[0])} in column ${strange.index + 1}; cells are 0 to 9`);
  if (row.length !== width) throw refuse(`this row is ${row.length} wide, but the stage is ${width} wide`);
  return row;
}

/** Picks the grid out of a file's trimmed lines, passing over a size line and other numbers and words around it. */
export function findGrid(lines: readonly string[]): DigitGrid {
  const widths = lines.map(widthOf);
  const width = mainWidth(widths);
  if (width === 0) throw new NoStageError('line 1: no Snake stage here; a stage is rows of the digits 0 to 9');
  let first = widths.indexOf(width);
  let last = widths.lastIndexOf(width);
  const [top, bottom] = [lines[first], lines[last]];
  while (continuesGrid(lines[first - 1], top, width)) first--;
  while (continuesGrid(lines[last + 1], bottom, width)) last++;
  const height = last - first + 1;
  if (Math.max(width, height) > LIMITS.boardSide) {
    const size = `${width === MOST_SIGNS ? 'at least ' : ''}${width}x${height}`;
    throw new InputError(`line ${first + 1}: the stage is ${size}; a side is at most ${LIMITS.boardSide}`);
  }
  const rows = lines.slice(first, last + 1).map((line, y) => readRow(line, width, first + y + 1));
  return { width, height, digits: rows.join(''), firstLine: first + 1 };
}

export function cellsOf({ digits }: DigitGrid, digit: string): number[] {
  const cells = [];
  for (let cell = digits.indexOf(digit); cell >= 0; cell = digits.indexOf(digit, cell + 1)) cells.push(cell);
  return cells;
}

export function problemAt(grid: DigitGrid, cell: number, cause: string): InputError {
  return new InputError(`line ${grid.firstLine + Math.floor(cell / grid.width)}: ${cause}`);
}
