import type { Point } from '../../../../core/grid';
import { isBoxSign, isGoalSign, type Rows } from '../level';
import { type Area, copyArea } from './sheet';

// The editor's drawing operations. Each returns new rows, so that the old ones can be kept for undo.

export const BRUSHES = ['wall', 'box', 'goal', 'keeper', 'floor'] as const;
export type Brush = (typeof BRUSHES)[number];

/** `eraser` removes only the top thing in a cell, so a box on a goal leaves the goal; `floor` clears the cell. */
export type BrushOrEraser = Brush | 'eraser';

/** The sign that a cell has after painting. A goal combines with a box or the keeper, in either order. */
const PAINTERS: Readonly<Record<BrushOrEraser, (sign: string) => string>> = {
  wall: () => '#',
  box: (sign) => (isGoalSign(sign) ? '*' : '$'),
  goal: (sign) => (isBoxSign(sign) ? '*' : '@+'.includes(sign) ? '+' : '.'),
  keeper: (sign) => (isGoalSign(sign) ? '+' : '@'),
  floor: () => ' ',
  eraser: (sign) => ('*+'.includes(sign) ? '.' : ' '),
};

export const withoutKeeper = (rows: Rows): Rows => rows.map((row) => row.replaceAll('@', ' ').replaceAll('+', '.'));

/** There is one keeper, so his brush moves him to the last of the points. */
export function paint(rows: Rows, points: readonly Point[], brush: BrushOrEraser): Rows {
  const before = brush === 'keeper' ? withoutKeeper(rows) : rows;
  const touched = new Map<number, string[]>();
  for (const { x, y } of brush === 'keeper' ? points.slice(-1) : points) {
    const signs = touched.get(y) ?? [...before[y]];
    signs[x] = PAINTERS[brush](before[y][x]);
    touched.set(y, signs);
  }
  return before.map((row, y) => touched.get(y)?.join('') ?? row);
}

/**
 * Copies `block` onto the rows with its top left corner at the point. Its floor overwrites too; any overhang is lost.
 */
export function pasteBlock(rows: Rows, block: Rows, { x, y }: Point): Rows {
  return rows.map((row, at) => {
    const piece = block[at - y];
    if (piece === undefined) return row;
    const laid = row.slice(0, Math.max(0, x)) + piece.slice(Math.max(0, -x)) + row.slice(Math.max(0, x + piece.length));
    return laid.slice(0, row.length);
  });
}

export const clearArea = (rows: Rows, area: Area): Rows => pasteBlock(rows, copyArea([], area), area);

export function areaBetween(a: Point, b: Point): Area {
  const [width, height] = [Math.abs(a.x - b.x) + 1, Math.abs(a.y - b.y) + 1];
  return { x: Math.min(a.x, b.x), y: Math.min(a.y, b.y), width, height };
}

function line(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (start: number, end: number, step: number): number =>
    start + Math.round(((end - start) * step) / Math.max(steps, 1));
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** A filled rectangle. */
function slab(from: Point, to: Point): Point[] {
  return line(from, { x: from.x, y: to.y }).flatMap(({ y }) => line({ x: from.x, y }, { x: to.x, y }));
}

function rectangle(from: Point, to: Point): Point[] {
  return [
    { x: to.x, y: from.y },
    { x: from.x, y: to.y },
  ].flatMap((corner) => [...line(from, corner), ...line(corner, to)]);
}

/** The cells of each shape between two points. The second point comes last. */
export const SHAPES = { line, rectangle, slab };
export type Shape = keyof typeof SHAPES;
