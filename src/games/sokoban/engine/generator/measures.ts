import { countOf, firstOf, holds, listOf, type Room, SIDES, type Spot, type SpotSet, WALL } from './room';

/** The pushes that a lone box needs from each spot to `goal`, if the keeper could always get behind it. */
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

/** The pushes that it would take if every box could go straight home, with the goals shared out in the best way. */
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
export function tidiness(room: Room): number {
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
