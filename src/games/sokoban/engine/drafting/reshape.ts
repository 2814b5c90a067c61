import type { Size } from '../../../../core/grid';
import type { MoveList } from '../collection';
import { type Rows, sizeOf } from '../level';

// Changes to the shape of a whole board: turning, mirroring and resizing. All rows must be of equal length.

const transposed = (rows: Rows): Rows => [...(rows[0] ?? '')].map((_, x) => rows.map((row) => row[x]).join(''));
const mirrored = (rows: Rows): Rows => rows.map((row) => [...row].reverse().join(''));

/** `moves` is what becomes of the moves l, u, r and d. */
const REORIENTATIONS = {
  clockwise: { rows: (rows: Rows) => mirrored(transposed(rows)), moves: 'urdl' },
  counterClockwise: { rows: (rows: Rows) => transposed(mirrored(rows)), moves: 'dlur' },
  mirror: { rows: mirrored, moves: 'ruld' },
  flip: { rows: (rows: Rows) => rows.toReversed(), moves: 'ldru' },
};

export type Reorientation = keyof typeof REORIENTATIONS;

export const reorientRows = (rows: Rows, turn: Reorientation): Rows => REORIENTATIONS[turn].rows(rows);

/** The same moves on the turned board. */
export function reorientMoves(list: MoveList, turn: Reorientation): MoveList {
  const letters = REORIENTATIONS[turn].moves + REORIENTATIONS[turn].moves.toUpperCase();
  const turned = (moves: string): string => moves.replace(/./g, (move) => letters['lurdLURD'.indexOf(move)]);
  return { ...list, moves: turned(list.moves), redo: list.redo && turned(list.redo) };
}

export type Axis = 'row' | 'column';

/**
 * Inserts `count` rows below row `at`, with the same walls, so that a closed room stays closed. A negative count
 * removes rows, from `at` upwards.
 */
function stretchRows(rows: Rows, at: number, count: number): Rows {
  if (count < 0) return rows.toSpliced(Math.max(0, at + count + 1), Math.min(-count, rows.length - 1));
  return rows.toSpliced(at + 1, 0, ...Array<string>(count).fill(rows[at].replace(/[^#]/g, ' ')));
}

export function stretch(rows: Rows, axis: Axis, at: number, count: number): Rows {
  return axis === 'row' ? stretchRows(rows, at, count) : transposed(stretchRows(transposed(rows), at, count));
}

/** Adds or removes rows and columns just inside the right and bottom walls. */
export function resize(rows: Rows, to: Size): Rows {
  const { width, height } = sizeOf(rows);
  const tall = stretch(rows, 'row', Math.max(0, height - 2), to.height - height);
  return stretch(tall, 'column', Math.max(0, width - 2), to.width - width);
}

/** Four walls, with the keeper in the middle. */
export function emptyRoom({ width, height }: Size): Rows {
  const room = resize(['###', '# #', '###'], { width, height });
  const [x, y] = [width >> 1, height >> 1];
  return room.with(y, `${room[y].slice(0, x)}@${room[y].slice(x + 1)}`);
}
