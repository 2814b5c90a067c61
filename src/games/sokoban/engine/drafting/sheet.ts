import type { Point, Size } from '../../../../core/grid';
import { isOpenLevel } from '../formats/rows';
import { parseLevel, type Rows, sizeOf } from '../level';

/** What the editor draws on: a board in rows of equal length, with a blank margin into which it can be extended. */
export interface Sheet {
  readonly rows: Rows;
  /**
   * The level has a gap in its walls and the keeper can walk on the blank edge, so that edge is not a margin to trim.
   */
  readonly isAllBoard: boolean;
}

export type Area = Point & Size;

/** An enlarged sheet. Growing at the left or top moves everything on it by `shift`. */
export interface GrownSheet {
  readonly sheet: Sheet;
  readonly shift: Point;
}

const BLANK_SHEET: Size = { width: 11, height: 9 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });
export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export const sameRows = (a: Rows, b: Rows): boolean => a.length === b.length && a.every((row, y) => row === b[y]);

/** A copy of an area of the rows. Any part of the area that lies beyond them is filled with floor. */
export function copyArea(rows: Rows, { x, y, width, height }: Area): string[] {
  const indent = ' '.repeat(Math.max(0, -x));
  return Array.from({ length: height }, (_, row) =>
    (indent + (rows[y + row] ?? '').slice(Math.max(0, x))).slice(0, width).padEnd(width),
  );
}

/** The smallest area that holds everything drawn. */
export function drawnArea(rows: Rows): Area {
  const drawn = rows.filter((row) => /\S/.test(row));
  if (drawn.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = Math.min(...drawn.map((row) => row.search(/\S/)));
  const y = rows.indexOf(drawn[0]);
  const width = Math.max(...drawn.map((row) => row.trimEnd().length)) - x;
  return { x, y, width, height: rows.findLastIndex((row) => /\S/.test(row)) + 1 - y };
}

/** The part of the sheet that is saved and played. */
export const boardOf = ({ rows, isAllBoard }: Sheet): Rows => (isAllBoard ? rows : copyArea(rows, drawnArea(rows)));

/** Grows the sheet until it holds the points. */
export function grownToHold(sheet: Sheet, points: readonly Point[]): GrownSheet {
  const size = sizeOf(sheet.rows);
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(0, ...xs), Math.min(0, ...ys)];
  const width = Math.max(size.width - 1, ...xs) + 1 - x;
  const height = Math.max(size.height - 1, ...ys) + 1 - y;
  const isLarger = width > size.width || height > size.height;
  return {
    sheet: isLarger ? { ...sheet, rows: copyArea(sheet.rows, { x, y, width, height }) } : sheet,
    shift: minus({ x: 0, y: 0 }, { x, y }),
  };
}

/** Leaves a free cell on every side of the drawing. */
export function withMargin(sheet: Sheet): GrownSheet {
  const { x, y, width, height } = drawnArea(sheet.rows);
  const corners = [
    { x: x - 1, y: y - 1 },
    { x: x + width, y: y + height },
  ];
  return grownToHold(sheet, sheet.isAllBoard || width === 0 ? [] : corners);
}

/** The sheet on which to edit a board. Unknown signs become floor. */
export function sheetOf(board: Rows): Sheet {
  const size = sizeOf(board);
  const rows = board.map((row) => row.replace(/[^#$*.@+]/g, ' ').padEnd(size.width));
  const drawn = drawnArea(rows);
  if (drawn.width === 0) return { rows: copyArea([], { ...drawn, ...BLANK_SHEET }), isAllBoard: false };
  const level = drawn.width < size.width || drawn.height < size.height ? parseLevel(rows).level : undefined;
  if (level && isOpenLevel(level)) return { rows, isAllBoard: true };
  return withMargin({ rows: copyArea(rows, drawn), isAllBoard: false }).sheet;
}
