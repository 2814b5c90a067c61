import { Random } from '../../../../core/random';
import type { Entry } from '../collection';
import { yieldsBoxByBox } from './measures';
import { between, type Plan, type Range, sketch, type Style, type Symmetry, vary } from './plan';
import { draw, type Puzzle, puzzleIn, trimmedPlan } from './puzzle';
import { countOf } from './room';
import { BackwardSearch } from './search';

/** What kind of level to make. A recipe and a seed must give the same level in every release: daily puzzles rely on it. */
export interface Recipe {
  /** One of each is drawn. */
  readonly boxes: readonly number[];
  readonly symmetries: readonly Symmetry[];
  /** The most floor that a room may have is drawn from this; 32 at most. */
  readonly area: Range;
  readonly pushes: Range;
  readonly leastBoxChanges: number;
  readonly leastPushesAway: number;
  /** Positions to search for one level. */
  readonly budget: number;
}

/** Drawing and measuring a room takes about as long as searching this many positions, and is charged to the budget. */
const ROOM_COST = 1000;

/** A change that loses up to this many points may be kept, to get past a local best. */
const SLACK = 6;

function pickStyle(recipe: Recipe, random: Random): Style {
  const area = between(random, recipe.area);
  const height = between(random, area < 24 ? [4, 5] : [5, 7]);
  const width = Math.ceil((area * 3) / 2 / height) + random.below(2);
  const symmetry = random.pick(recipe.symmetries);
  const boxes = random.pick(recipe.boxes);
  // An odd goal must be its own twin, in the middle.
  const odd = symmetry === 'none' ? 0 : boxes % 2;
  return { width: width | odd, height: symmetry === 'half-turn' ? height | odd : height, symmetry, boxes, area };
}

function qualifies({ room, boxes, solution, boxChanges, pushesAway }: Puzzle, recipe: Recipe): boolean {
  return (
    solution.length >= recipe.pushes[0] &&
    boxChanges >= recipe.leastBoxChanges &&
    pushesAway >= recipe.leastPushesAway &&
    2 * countOf(boxes & room.goals) < countOf(boxes) &&
    !yieldsBoxByBox(room, boxes, solution[0].from)
  );
}

/** Sketches rooms in one style, then improves the best by small changes. Undefined if none met the recipe. */
function climb(recipe: Recipe, random: Random, search: BackwardSearch): Puzzle | undefined {
  const style = pickStyle(recipe, random);
  // Climbs towards one and the same limit would often end at the same puzzle.
  const [least, most] = recipe.pushes;
  const mostPushes = between(random, [(least + most) >> 1, most]);
  const assess = (plan: Plan | undefined): Puzzle | undefined => {
    search.spent += plan ? ROOM_COST : ROOM_COST / 10;
    return plan && puzzleIn(plan, search, mostPushes);
  };
  let current: Puzzle | undefined;
  let best: Puzzle | undefined;
  for (search.spent = 0; search.spent < recipe.budget;) {
    const parent = search.spent * 5 > recipe.budget ? current : undefined;
    if (search.spent * 2 > recipe.budget && !best) break;
    let puzzle = assess(parent ? vary(parent.room.plan, random) : sketch(style, random));
    if (!puzzle || (current && puzzle.score < current.score - (parent ? random.below(SLACK + 1) : 0))) continue;
    current = puzzle;
    const toBeat = best?.score ?? -Infinity;
    if (puzzle.score <= toBeat) continue;
    while (puzzle?.unused) puzzle = assess(trimmedPlan(puzzle));
    if (puzzle && puzzle.score > toBeat && qualifies(puzzle, recipe)) best = puzzle;
  }
  return best;
}

export function makeLevel(recipe: Recipe, seed: number, title: string): Entry {
  const random = new Random(seed);
  const search = new BackwardSearch();
  let puzzle: Puzzle | undefined;
  while (!puzzle) puzzle = climb(recipe, random, search);
  const { rows, moves } = draw(puzzle);
  const notes = [
    `Pushes: ${puzzle.solution.length}`,
    `Box changes: ${puzzle.boxChanges}`,
    `Pushes away: ${puzzle.pushesAway}`,
    `Positions: ${puzzle.positions}`,
  ];
  return { title, author: 'sokoban-arcade', rows, notes, solutions: [{ title: 'Solution', moves }] };
}
