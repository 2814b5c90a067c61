import { type Cell, DIRECTIONS, flood, neighbour, pointOf, type Size } from '../../../../core/grid';
import type { Random } from '../../../../core/random';

/** The least and the most, both allowed. */
export type Range = readonly [number, number];

export type Symmetry = 'none' | 'mirror' | 'half-turn';

/** What stays the same while a room's shape is improved. The size leaves out the outer wall. */
export interface ShapeConstraints extends Size {
  readonly symmetry: Symmetry;
  readonly boxes: number;
  /** The most floor cells; never over 32, since a set of cells is the bits of one number. */
  readonly area: number;
}

/** A room and its goals, with no boxes yet. */
export interface RoomShape {
  readonly constraints: ShapeConstraints;
  readonly floor: readonly Cell[];
  readonly goals: readonly Cell[];
}

export const between = (random: Random, [least, most]: Range): number => least + random.below(most - least + 1);

/** A cell and its image under the symmetry. */
function withImage(constraints: ShapeConstraints, cell: Cell): Cell[] {
  const { x, y } = pointOf(constraints, cell);
  const image =
    (constraints.symmetry === 'mirror' ? y : constraints.height - 1 - y) * constraints.width +
    constraints.width -
    1 -
    x;
  return constraints.symmetry === 'none' || image === cell ? [cell] : [cell, image];
}

const without = (cells: readonly Cell[], gone: readonly Cell[]): Cell[] => cells.filter((cell) => !gone.includes(cell));
const joined = (cells: readonly Cell[], more: readonly Cell[]): Cell[] => [...cells, ...without(more, cells)];

function cellsAround(size: Size, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(size, cell, direction)).filter((next) => next !== undefined);
}

function randomRectangle(constraints: ShapeConstraints, random: Random): Cell[] {
  const width = between(random, [2, 3]);
  const height = between(random, [1, 3]);
  const corner =
    random.below(constraints.height - height + 1) * constraints.width + random.below(constraints.width - width + 1);
  return Array.from(
    { length: width * height },
    (_, index) => corner + Math.floor(index / width) * constraints.width + (index % width),
  );
}

/**
 * Adds goals until there are enough, half of the time beside another. Undefined if the shape breaks its constraints.
 */
function withGoals({ constraints, floor, goals }: RoomShape, random: Random): RoomShape | undefined {
  if (floor.length > constraints.area || floor.length < 3 * constraints.boxes) return undefined;
  if (flood(constraints, floor[0], (cell) => floor.includes(cell)).length < floor.length) return undefined;
  goals = goals.filter((goal) => floor.includes(goal));
  while (goals.length < constraints.boxes) {
    const beside = goals.length > 0 && random.below(2) === 0;
    const cell = random.pick(beside ? cellsAround(constraints, random.pick(goals)) : floor);
    if (floor.includes(cell)) goals = joined(goals, withImage(constraints, cell));
  }
  return goals.length === constraints.boxes ? { constraints, floor, goals } : undefined;
}

/** A room of overlapping rectangles. Undefined if it came out disconnected, or otherwise breaks the constraints. */
export function randomShape(constraints: ShapeConstraints, random: Random): RoomShape | undefined {
  let floor: Cell[] = [];
  while (floor.length < constraints.area - 5)
    for (const cell of randomRectangle(constraints, random)) floor = joined(floor, withImage(constraints, cell));
  return withGoals({ constraints, floor, goals: [] }, random);
}

/** The shape with a goal moved, or a wall built, removed or moved. Undefined if that breaks its constraints. */
export function mutateShape(shape: RoomShape, random: Random): RoomShape | undefined {
  const { constraints, goals } = shape;
  let { floor } = shape;
  const change = random.pick(['goal', 'build', 'dig', 'dig', 'move', 'move']);
  if (change === 'goal')
    return withGoals({ ...shape, goals: without(goals, withImage(constraints, random.pick(goals))) }, random);
  if (change !== 'build') {
    const walls = without(
      floor.flatMap((cell) => cellsAround(constraints, cell)),
      floor,
    );
    if (walls.length === 0) return undefined;
    floor = joined(floor, withImage(constraints, random.pick(walls)));
  }
  if (change !== 'dig') floor = without(floor, withImage(constraints, random.pick(shape.floor)));
  return withGoals({ constraints, floor, goals }, random);
}
