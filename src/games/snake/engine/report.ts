import { type Status, STATUSES } from '../../../core/game';
import { type Direction, pointOf, type Size } from '../../../core/grid';
import { BODY, GATE, GROWTH, HEAD, POISON } from './digits';
import type { Counts } from './mission';
import { type Cause, pointsOf, type State } from './state';

/** What a script prints with `--json`. */
export interface SnakeReport extends Counts {
  readonly game: 'snake';
  readonly stage: number;
  readonly tick: number;
  readonly status: Status;
  readonly cause: Cause | null;
  readonly head: readonly [number, number];
  readonly direction: Direction;
  readonly score: number;
  readonly board: readonly string[];
}

/** The character that plain text shows for each digit of a stage file, from 0 to 9. */
const LETTERS = ' ##HBGP?  ';

export function rowsOf({ width, height }: Size, digits: string): string[] {
  return Array.from({ length: height }, (_, y) => digits.slice(y * width, (y + 1) * width));
}

/** The board as a stage file would draw it. */
function digitRows({ stage, body, items, gates }: State): string[] {
  const digits = [...stage.ground];
  for (const { cell, kind } of items) digits[cell] = kind === 'growth' ? GROWTH : POISON;
  for (const cell of gates?.cells ?? []) digits[cell] = GATE;
  for (const cell of body) digits[cell] = cell === body[0] ? HEAD : BODY;
  return rowsOf(stage, digits.join(''));
}

/** The board in plain text: `#` wall, `H` head, `B` body, `G` growth, `P` poison, `?` gate. */
export function textRows(state: State): string[] {
  return digitRows(state).map((row) => row.replace(/\d/g, (digit) => LETTERS[Number(digit)]).trimEnd());
}

/** A cleared stage is `finished`, so a script starts the next stage, if there is one, before it reports. */
export function report(state: State): SnakeReport {
  const { x, y } = pointOf(state.stage, state.body[0]);
  return {
    game: 'snake',
    stage: state.stage.number,
    tick: state.tick,
    status: STATUSES[state.outcome],
    cause: state.cause,
    head: [x, y],
    direction: state.heading,
    ...state.counts,
    score: pointsOf(state),
    board: digitRows(state),
  };
}
