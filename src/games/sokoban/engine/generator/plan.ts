import { type Cell, DIRECTIONS, flood, neighbour, pointOf, type Size } from '../../../../core/grid';
import type { Random } from '../../../../core/random';

/** The least and the most, both allowed. */
export type Range = readonly [number, number];

export type Symmetry = 'none' | 'mirror' | 'half-turn';

/** What stays the same while a plan is improved. The size leaves out the outer wall. */
export interface Style extends Size {
  readonly symmetry: Symmetry;
  readonly boxes: number;
  /** The most floor cells; never over 32, since a set of cells is the bits of one number. */
  readonly area: number;
}

/** A room and its goals, with no boxes yet. */
export interface Plan {
  readonly style: Style;
  readonly floor: readonly Cell[];
  readonly goals: readonly Cell[];
}

export const between = (random: Random, [least, most]: Range): number => least + random.below(most - least + 1);

/** A cell and its image under the style's symmetry. */
function withTwin(style: Style, cell: Cell): Cell[] {
  const { x, y } = pointOf(style, cell);
  const twin = (style.symmetry === 'mirror' ? y : style.height - 1 - y) * style.width + style.width - 1 - x;
  return style.symmetry === 'none' || twin === cell ? [cell] : [cell, twin];
}

const without = (cells: readonly Cell[], gone: readonly Cell[]): Cell[] => cells.filter((cell) => !gone.includes(cell));
const joined = (cells: readonly Cell[], more: readonly Cell[]): Cell[] => [...cells, ...without(more, cells)];

function cellsAround(size: Size, cell: Cell): Cell[] {
  return DIRECTIONS.map((direction) => neighbour(size, cell, direction)).filter((next) => next !== undefined);
}

function patch(style: Style, random: Random): Cell[] {
  const width = between(random, [2, 3]);
  const height = between(random, [1, 3]);
  const corner = random.below(style.height - height + 1) * style.width + random.below(style.width - width + 1);
  return Array.from(
    { length: width * height },
    (_, index) => corner + Math.floor(index / width) * style.width + (index % width),
  );
}

/** Tops up the goals, half of the time beside another one. Undefined if the plan then breaks its style. */
function complete({ style, floor, goals }: Plan, random: Random): Plan | undefined {
  if (floor.length > style.area || floor.length < 3 * style.boxes) return undefined;
  if (flood(style, floor[0], (cell) => floor.includes(cell)).length < floor.length) return undefined;
  goals = goals.filter((goal) => floor.includes(goal));
  while (goals.length < style.boxes) {
    const beside = goals.length > 0 && random.below(2) === 0;
    const cell = random.pick(beside ? cellsAround(style, random.pick(goals)) : floor);
    if (floor.includes(cell)) goals = joined(goals, withTwin(style, cell));
  }
  return goals.length === style.boxes ? { style, floor, goals } : undefined;
}

/** A room of overlapping rectangles. Undefined when they came out unusable. */
export function sketch(style: Style, random: Random): Plan | undefined {
  let floor: Cell[] = [];
  while (floor.length < style.area - 5)
    for (const cell of patch(style, random)) floor = joined(floor, withTwin(style, cell));
  return complete({ style, floor, goals: [] }, random);
}

/** The plan with a goal moved, or a wall built, removed or moved. Undefined when that spoils it. */
export function vary(plan: Plan, random: Random): Plan | undefined {
  const { style, goals } = plan;
  let { floor } = plan;
  const change = random.pick(['goal', 'build', 'dig', 'dig', 'move', 'move']);
  if (change === 'goal')
    return complete({ ...plan, goals: without(goals, withTwin(style, random.pick(goals))) }, random);
  if (change !== 'build') {
    const walls = without(
      floor.flatMap((cell) => cellsAround(style, cell)),
      floor,
    );
    if (walls.length === 0) return undefined;
    floor = joined(floor, withTwin(style, random.pick(walls)));
  }
  if (change !== 'dig') floor = without(floor, withTwin(style, random.pick(plan.floor)));
  return complete({ style, floor, goals }, random);
}
