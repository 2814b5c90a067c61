import type { Cell } from '../../../../core/grid';
import { type Exits, exitsOf, pushDistances, UNREACHABLE, WALL } from '../floor-plan';
import type { Level, Position } from '../level';
import { GoalFlow } from './goal-flow';

export interface Deadlock {
  readonly kind: 'dead-square' | 'frozen' | 'unmatched';
  /** The boxes to blame, in reading order. There is at least one, and none is on a goal. */
  readonly boxes: Cell[];
}

interface LevelTables {
  readonly exits: Exits;
  readonly distances: Int32Array;
  readonly flow: GoalFlow;
}

const cache = new WeakMap<Level, LevelTables>();

function tablesOf(level: Level): LevelTables {
  let tables = cache.get(level);
  if (!tables) {
    const exits = exitsOf(level);
    const distances = pushDistances(exits, level.goals);
    tables = { exits, distances, flow: new GoalFlow(exits, distances, [...level.goals]) };
    cache.set(level, tables);
  }
  return tables;
}

/** Marks the boxes that can never move again, except to a dead square: all of them, less those that come loose. */
function findFrozen({ exits, distances }: LevelTables, boxes: readonly Cell[]): Uint8Array {
  const frozen = new Uint8Array(distances.length);
  for (const box of boxes) frozen[box] = 1;
  const slides = (one: Cell, other: Cell): boolean =>
    one !== WALL &&
    other !== WALL &&
    !frozen[one] &&
    !frozen[other] &&
    (distances[one] !== UNREACHABLE || distances[other] !== UNREACHABLE);
  const unchecked = boxes.slice();
  for (let box = unchecked.pop(); box !== undefined; box = unchecked.pop()) {
    const at = box * 4;
    if (!frozen[box] || !(slides(exits[at], exits[at + 2]) || slides(exits[at + 1], exits[at + 3]))) continue;
    frozen[box] = 0;
    for (let exit = at; exit < at + 4; exit++)
      if (exits[exit] !== WALL && frozen[exits[exit]]) unchecked.push(exits[exit]);
  }
  return frozen;
}

/** Proof that the position cannot be solved. Finding none proves nothing: only a search finds every deadlock. */
export function findDeadlock(level: Level, position: Position): Deadlock | undefined {
  const tables = tablesOf(level);
  const boxes = [...position.boxes];
  const deadlockOf = (kind: Deadlock['kind'], involved: Cell[]): Deadlock | undefined => {
    const offGoals = involved.filter((box) => !level.goals.has(box));
    return offGoals.length > 0 ? { kind, boxes: offGoals } : undefined;
  };
  const frozen = findFrozen(tables, boxes);
  const onDeadSquares = boxes.filter((box) => tables.distances[box] === UNREACHABLE);
  const stuck = boxes.filter((box) => frozen[box]);
  return (
    deadlockOf('dead-square', onDeadSquares) ??
    deadlockOf('frozen', stuck) ??
    deadlockOf('unmatched', tables.flow.unmatchedBoxes(boxes, frozen))
  );
}
