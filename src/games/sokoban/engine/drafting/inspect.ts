import { type Cell, DIRECTIONS, flood, neighbour, type Size } from '../../../../core/grid';
import { findDeadlock } from '../deadlocks';
import { isOnEdge } from '../formats/rows';
import { isBoxSign, isGoalSign, isKeeperSign, type Judgement, parseLevel, type Rows, signsOf, sizeOf } from '../level';

/** What the editor can tell about a board without solving it, even if it is not playable yet. */
export type Inspection = Judgement &
  Size & {
    readonly keepers: number;
    /** Boxes and goals are counted where the keeper can reach, or everywhere if there is not exactly one keeper. */
    readonly boxes: number;
    readonly goals: number;
    /** Gaps in the outer wall: the cells on the board's edge that the keeper can reach. */
    readonly gaps: readonly Cell[];
    readonly deadBoxes: readonly Cell[];
    /** Boxes and goals that are walled off from the keeper, and so count for nothing. */
    readonly walledOff: readonly Cell[];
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

  const isCornered = (cell: Cell): boolean => {
    const [left, up, right, down] = DIRECTIONS.map((way) => signs[neighbour(size, cell, way) ?? cell] === '#');
    return (left || right) && (up || down);
  };
  const judgement = parseLevel(rows);
  const { level } = judgement;
  // Finding deadlocks needs a playable level. Until there is one, only a box in a corner is known to be stuck.
  const cornered = counted.filter((cell) => signs[cell] === '$' && isCornered(cell));
  return {
    ...judgement,
    ...size,
    keepers: keepers.length,
    boxes: counted.filter((cell) => isBoxSign(signs[cell])).length,
    goals: counted.filter((cell) => isGoalSign(signs[cell])).length,
    gaps: reach?.filter((cell) => isOnEdge(size, cell)) ?? [],
    deadBoxes: (level && findDeadlock(level, level)?.boxes) ?? cornered,
    walledOff: cells.filter((cell) => !reached[cell] && '$.'.includes(signs[cell])),
  };
}
