import type { Point } from '../../../core/grid';
import type { Area } from './sheet';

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
