import { cellAt, DIRECTIONS, pointOf } from '../../../../core/grid';
import type { Rows } from '../level';
import { PUSHES, STEPS } from '../moves';
import type { BackwardSearch } from './backward-search';
import { countOf, firstOf, holds, listOf, Room, type RoomPush, SIDES, type Spot, type SpotSet, WALL } from './room';
import type { RoomShape } from './room-shape';

/** A room with its best starting position, measured and scored. docs/levels.md explains the measures. */
export interface Candidate {
  readonly room: Room;
  readonly boxes: SpotSet;
  /** It has the fewest pushes possible. */
  readonly solution: readonly RoomPush[];
  readonly boxChanges: number;
  readonly pushesAway: number;
  readonly positions: number;
  /** The floor that the solution has no use for. */
  readonly unused: SpotSet;
  readonly score: number;
}

/** What each measure adds to the score. They are whole numbers, so that every machine ranks candidates alike. */
const POINTS = { push: 1, boxChange: 4, pushAway: 3, doubling: 5, fourMoves: -1, boxOnGoal: -7, unusedCell: -3 };

/** The position found by the search that makes the best start, by its pushes, box changes and boxes on goals. */
function bestStart(search: BackwardSearch, room: Room): { position: number; points: number } {
  const best = { position: 0, points: -Infinity };
  for (let position = search.count - 1; position >= 0; position--) {
    let points = POINTS.push * search.pushes[position] + POINTS.boxChange * search.macroMoves[position];
    if (points <= best.points) continue;
    points += POINTS.boxOnGoal * countOf(search.boxes[position] & room.goals);
    if (points > best.points) Object.assign(best, { position, points });
  }
  return best;
}

/** Plays the solution from `keeper`. Returns its LURD letters, and the spots that the keeper or a box enters. */
function replay(
  room: Room,
  boxes: SpotSet,
  keeper: Spot,
  solution: readonly RoomPush[],
): { moves: string; used: SpotSet } {
  let moves = '';
  let used = 1 << keeper;
  for (const push of solution) {
    for (const side of room.walks(keeper, boxes).get(push.from) ?? []) {
      keeper = room.beside(keeper, side);
      used |= 1 << keeper;
      moves += STEPS[DIRECTIONS[side]];
    }
    used |= (1 << push.box) | (1 << push.to);
    moves += PUSHES[DIRECTIONS[push.side]];
    keeper = push.box;
    boxes = push.boxes;
  }
  return { moves, used };
}

/** Undefined when no box can leave its goal, or the room has too many positions to search. */
export function bestCandidateIn(shape: RoomShape, search: BackwardSearch, mostPushes: number): Candidate | undefined {
  const room = new Room(shape);
  if (!search.explore(room, mostPushes)) return undefined;
  const { position, points } = bestStart(search, room);
  const solution = search.solve(room, position);
  if (solution.length === 0) return undefined;

  const boxes = search.boxes[position];
  const positions = search.count;
  // A push in the wrong direction costs one more to make up for it.
  const pushesAway = (solution.length - straightPushes(room, boxes)) >> 1;
  const { moves, used } = replay(room, boxes, solution[0].from, solution);
  const unused = room.floor & ~used;
  const score =
    points +
    POINTS.pushAway * pushesAway +
    POINTS.doubling * (32 - Math.clz32(positions)) +
    POINTS.fourMoves * (moves.length >> 2) +
    POINTS.unusedCell * countOf(unused) +
    tidiness(room);
  return { room, boxes, solution, boxChanges: search.macroMoves[position] - 1, pushesAway, positions, unused, score };
}

/**
 * The candidate's shape with its unused floor walled up. Undefined if a goal is unused, as its box then never moves.
 */
export function trimmedShape({ room, unused }: Candidate): RoomShape | undefined {
  if (unused & room.goals) return undefined;
  return { ...room.shape, floor: listOf(room.floor & ~unused).map((spot) => room.shape.floor[spot]) };
}

/** The board, with only those walls that touch the floor, and the solution in LURD. */
export function formatCandidate({ room, boxes, solution }: Candidate): { rows: Rows; moves: string } {
  const { constraints, floor } = room.shape;
  // The keeper starts a few steps from the first push, so that his place does not give it away.
  const starts = [...room.walks(solution[0].from, boxes).keys()].slice(0, 6);
  const keeper = starts.findLast((spot) => !holds(room.goals, spot)) ?? starts[0];
  const spotAt = (x: number, y: number): Spot => floor.indexOf(cellAt(constraints, x, y) ?? -1);
  const signAt = (x: number, y: number): string => {
    const spot = spotAt(x, y);
    if (spot >= 0) return (spot === keeper ? '@+' : holds(boxes, spot) ? '$*' : ' .')[Number(holds(room.goals, spot))];
    return [-1, 0, 1].some((dy) => [-1, 0, 1].some((dx) => spotAt(x + dx, y + dy) >= 0)) ? '#' : ' ';
  };
  const left = Math.min(...floor.map((cell) => pointOf(constraints, cell).x)) - 1;
  const rows = Array.from({ length: constraints.height + 2 }, (_, row) =>
    Array.from({ length: constraints.width + 1 - left }, (_, column) => signAt(left + column, row - 1))
      .join('')
      .trimEnd(),
  );
  return { rows: rows.filter((row) => row !== ''), moves: replay(room, boxes, keeper, solution).moves };
}

/**
 * The pushes that a lone box needs from each spot to `goal`, if the keeper could always get behind it. It is kept apart
 * from `pushDistances` so that a change made for the optimiser cannot alter a daily puzzle.
 */
function distancesTo(room: Room, goal: Spot): Map<Spot, number> {
  const distances = new Map([[goal, 0]]);
  for (const [spot, distance] of distances) {
    for (let side = 0; side < SIDES; side++) {
      const from = room.beside(spot, side);
      if (from !== WALL && room.beside(from, side) !== WALL && !distances.has(from)) distances.set(from, distance + 1);
    }
  }
  return distances;
}

/** The pushes that it would take if no box were ever in another's way, with the best choice of goal for each. */
export function straightPushes(room: Room, boxes: SpotSet): number {
  const distances = listOf(room.goals).map((goal) => distancesTo(room, goal));
  const fill = (goal: number, left: SpotSet): number => {
    let least = left === 0 ? 0 : Infinity;
    for (const box of listOf(left)) {
      const distance = distances[goal].get(box) ?? Infinity;
      if (distance < least) least = Math.min(least, distance + fill(goal + 1, left ^ (1 << box)));
    }
    return least;
  };
  return fill(0, boxes);
}

/** Whether, in some order and by any route, each box can be taken to a goal and never touched again. */
export function isSolvableBoxByBox(room: Room, start: SpotSet, keeper: Spot): boolean {
  const seen = new Set<string>();
  /** `waiting` boxes are yet to be touched; `box` is the one being moved. */
  const tryFrom = (boxes: SpotSet, reach: SpotSet, waiting: SpotSet, box: Spot): boolean => {
    const key = `${boxes} ${reach} ${waiting} ${box}`;
    if (seen.has(key)) return false;
    seen.add(key);
    const movable = box === WALL ? waiting : (holds(room.goals, box) ? waiting : 0) | (1 << box);
    return (
      boxes === room.goals ||
      room
        .pushes(boxes, reach, movable)
        .some((push) => tryFrom(push.boxes, room.reach(push.box, push.boxes), waiting & ~(1 << push.box), push.to))
    );
  };
  return tryFrom(start, room.reach(keeper, start), start, WALL);
}

/** Higher for goals that lie together; lower for jagged walls, niches and corridors. */
function tidiness(room: Room): number {
  let points = 0;
  for (let rest = room.floor; rest !== 0; rest &= rest - 1) {
    const spot = firstOf(rest);
    const isOpen = (side: number): boolean => room.beside(spot, side % SIDES) !== WALL;
    const exits = countOf(room.around(spot));
    for (let side = 0; side < SIDES; side++) if (!isOpen(side) && !isOpen(side + 1)) points -= 2;
    if (exits === 2 && isOpen(0) === isOpen(2)) points -= 3;
    if (holds(room.goals, spot)) points += 2 * countOf(room.around(spot) & room.goals);
  }
  return points;
}
