import { type Cell, DIRECTIONS, flood, neighbour, type Size } from '../../../../core/grid';
import { findDeadlock } from '../deadlocks';
import { isBoxSign, isGoalSign, isKeeperSign, type Judgement, parseLevel, type Rows, signsOf, sizeOf } from '../level';

/** What can be said of a board without a search, playable or not. Cells are the board's own. */
export type Inspection = Judgement &
  Size & {
    readonly keepers: number;
    /** Those that the keeper can reach, or all while he is not there. */
    readonly boxes: number;
    readonly goals: number;
    /** Where the keeper reaches the edge. */
    readonly gaps: readonly Cell[];
    readonly deadBoxes: readonly Cell[];
    /** Boxes and goals that are walled off from the keeper, and so count for nothing. */
    readonly strays: readonly Cell[];
  };

export function inspect(rows: Rows): Inspection {
  const size = sizeOf(rows);
  const signs = signsOf(rows);
  const cells = Array.from({ length: signs.length }, (_, cell) => cell);
  const keepers = cells.filter((cell) => isKeeperSign(signs[cell]));
  const reach = keepers.length === 1 ? flood(size, keepers[0], (cell) => signs[cell] !== '#') : undefined;
  const counted = reach ?? cells;
  const reached = new Uint8Array(signs.length);
  for (const cell of counted) reached[cell] = 1;

  const isOnEdge = (cell: Cell): boolean =>
    cell < size.width || cell >= signs.length - size.width || (cell + 1) % size.width <= 1;
  const isCornered = (cell: Cell): boolean => {
    const [left, up, right, down] = DIRECTIONS.map((way) => signs[neighbour(size, cell, way) ?? cell] === '#');
    return (left || right) && (up || down);
  };
  const judgement = parseLevel(rows);
  const { level } = judgement;
  // Until the goals are all there, only a corner is sure to be dead.
  const cornered = counted.filter((cell) => signs[cell] === '$' && isCornered(cell));
  return {
    ...judgement,
    ...size,
    keepers: keepers.length,
    boxes: counted.filter((cell) => isBoxSign(signs[cell])).length,
    goals: counted.filter((cell) => isGoalSign(signs[cell])).length,
    gaps: reach?.filter(isOnEdge) ?? [],
    deadBoxes: (level && findDeadlock(level, level)?.boxes) ?? cornered,
    strays: cells.filter((cell) => !reached[cell] && '$.'.includes(signs[cell])),
  };
}
