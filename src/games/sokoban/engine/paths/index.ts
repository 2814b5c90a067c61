import type { Cell } from '../../../../core/grid';
import { exitsOf, wallOff } from '../floor-plan';
import type { Level, Position } from '../level';
import { BoxRoutes } from './box-route';
import { Walker } from './walker';

/** The shortest way for the keeper that moves no box, in LURD. */
export function walkPath(level: Level, { keeper, boxes }: Position, to: Cell): string | undefined {
  return new Walker(wallOff(exitsOf(level), boxes)).path(keeper, to);
}

function routesOf(level: Level, { keeper, boxes }: Position, box: Cell): BoxRoutes {
  const others = [...boxes].filter((other) => other !== box);
  return new BoxRoutes(wallOff(exitsOf(level), others), keeper, box);
}

/** Every other cell that `box` can be pushed to while the other boxes stay, in reading order. */
export function pushTargets(level: Level, position: Position, box: Cell): Cell[] {
  return position.boxes.has(box) ? routesOf(level, position, box).targets() : [];
}

/** Takes `box` to `to` and moves no other: in the fewest moves, then the fewest pushes. In LURD. */
export function pushPath(level: Level, position: Position, box: Cell, to: Cell): string | undefined {
  if (!position.boxes.has(box) || !level.floor.has(to)) return undefined;
  return box === to ? '' : routesOf(level, position, box).path(to);
}
