export type Direction = 'left' | 'up' | 'right' | 'down';

/** In clockwise order. */
export const DIRECTIONS: readonly Direction[] = ['left', 'up', 'right', 'down'];

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** `y * width + x`. */
export type Cell = number;

export const OFFSETS: Readonly<Record<Direction, Point>> = {
  left: { x: -1, y: 0 },
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
};

function turn(direction: Direction, quarters: number): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) % 4];
}

export const clockwise = (direction: Direction): Direction => turn(direction, 1);
export const opposite = (direction: Direction): Direction => turn(direction, 2);
export const counterClockwise = (direction: Direction): Direction => turn(direction, 3);

export function cellAt(size: Size, x: number, y: number): Cell | undefined {
  return x >= 0 && y >= 0 && x < size.width && y < size.height ? y * size.width + x : undefined;
}

export function pointOf(size: Size, cell: Cell): Point {
  return { x: cell % size.width, y: Math.floor(cell / size.width) };
}

/** Undefined beyond the edge. */
export function neighbour(size: Size, cell: Cell, direction: Direction): Cell | undefined {
  const { x, y } = OFFSETS[direction];
  return cellAt(size, (cell % size.width) + x, Math.floor(cell / size.width) + y);
}

/** The cells that can be walked to from `start`, itself included, nearest first. */
export function flood(size: Size, start: Cell, isOpen: (cell: Cell) => boolean): Cell[] {
  const seen = new Uint8Array(size.width * size.height);
  const reached = [start];
  seen[start] = 1;
  for (const cell of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(size, cell, direction);
      if (next === undefined || seen[next] || !isOpen(next)) continue;
      seen[next] = 1;
      reached.push(next);
    }
  }
  return reached;
}
