import { type Cell, DIRECTIONS, flood, neighbour } from '../../core/grid';
import { FREE, isOpen, WALL } from './digits';
import type { Stage } from './stage';

/** What the snake can reach without a gate. Its own body is no barrier, because it moves on. */
export interface Region {
  /** Where an item may appear. */
  readonly spots: readonly Cell[];
  /** Where a gate may open. */
  readonly walls: readonly Cell[];
  /** Whether it keeps clear of the edge of the grid. */
  readonly isEnclosed: boolean;
}

const known = new WeakMap<Stage, Map<Cell, Region>>();

/** Lists are in reading order, so that a seed draws the same cell wherever the region was first entered. */
export function regionAt(stage: Stage, head: Cell): Region {
  const regions = known.get(stage) ?? new Map<Cell, Region>();
  let region = regions.get(head);
  if (!region) {
    const cells = flood(stage, head, (cell) => isOpen(stage.ground[cell]));
    const border = cells.flatMap((cell) => DIRECTIONS.flatMap((way) => neighbour(stage, cell, way) ?? []));
    const only = (digit: string, from: readonly Cell[]): Cell[] =>
      [...new Set(from.filter((cell) => stage.ground[cell] === digit))].sort((a, b) => a - b);
    region = {
      spots: only(FREE, cells),
      walls: only(WALL, border),
      isEnclosed: border.length === cells.length * DIRECTIONS.length,
    };
    for (const cell of cells) regions.set(cell, region);
    known.set(stage, regions);
  }
  return region;
}
