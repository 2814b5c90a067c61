import type { Cell } from '../../../../core/grid';
import { type Exits, exitsOf, pushDistances, UNREACHABLE, WALL } from '../floor-plan';
import type { Level, Position } from '../level';

/**
 * After searching this many cells, matching gives up and reports no deadlock, so that a key stays quick on any board.
 */
const MAX_SEARCHED = 80_000;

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

/**
 * Marks the boxes that can never move again, except to a dead square. It starts with every box marked, and unmarks each
 * one that could slide once the unmarked ones are gone.
 */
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

/**
 * Proof that the position cannot be solved, from tests that are quick enough to run after every key. Finding none
 * proves nothing: only a search finds every deadlock.
 */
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

/**
 * Checks that each box can have a goal of its own. This is a flow problem with boxes as sources, goals as sinks and
 * possible pushes as edges, so no table of box and goal pairs is needed. Flow that meets another box is merged with
 * that box's and sent on together, which keeps each search short.
 */
class GoalFlow {
  /** The number of boxes minus the number of goals, by cell. */
  private readonly surplus: Int32Array;
  /** The flow through each exit. A later path may cancel it by going the other way. */
  private readonly sent: Int32Array;
  private readonly queue: Int32Array;
  private readonly arrivals: Int32Array;
  private readonly visits: Int32Array;
  private visit = 0;
  private searched = 0;

  constructor(
    private readonly exits: Exits,
    private readonly distances: Int32Array,
    private readonly goals: readonly Cell[],
  ) {
    this.surplus = new Int32Array(distances.length);
    this.sent = new Int32Array(exits.length);
    this.queue = new Int32Array(distances.length);
    this.arrivals = new Int32Array(distances.length);
    this.visits = new Int32Array(distances.length);
  }

  /** A group of boxes that can reach fewer goals than there are boxes in it, or none. `frozen` cells count as walls. */
  unmatchedBoxes(boxes: readonly Cell[], frozen: Uint8Array): Cell[] {
    const { surplus, visits } = this;
    surplus.fill(0);
    this.sent.fill(0);
    visits.fill(0);
    this.visit = this.searched = 0;
    for (const box of boxes) surplus[box]++;
    for (const goal of this.goals) surplus[goal]--;
    const sources = boxes.filter((box) => surplus[box] > 0);
    for (const source of sources) {
      while (surplus[source] > 0) {
        if (this.searched > MAX_SEARCHED) return [];
        const to = this.nearestUneven(source, frozen);
        if (to === WALL) return boxes.filter((box) => visits[box] === this.visit);
        if (surplus[to] < 0) sources.push(to);
        this.send(source, to, frozen);
      }
    }
    return [];
  }

  private canPush(exit: number, frozen: Uint8Array): boolean {
    const ahead = this.exits[exit];
    const behind = this.exits[exit ^ 2];
    return behind !== WALL && !frozen[behind] && !frozen[ahead] && this.distances[ahead] !== UNREACHABLE;
  }

  /** The nearest other cell with an unfilled goal or unmatched boxes, or WALL if flow can reach none. */
  private nearestUneven(from: Cell, frozen: Uint8Array): Cell {
    const { exits, sent, surplus, queue, arrivals, visits } = this;
    const visit = ++this.visit;
    visits[from] = visit;
    queue[0] = from;
    for (let head = 0, tail = 1; head < tail; head++, this.searched++) {
      for (let heading = 0; heading < 4; heading++) {
        const exit = queue[head] * 4 + heading;
        const next = exits[exit];
        if (next === WALL || visits[next] === visit) continue;
        if (sent[next * 4 + (heading ^ 2)] <= 0 && !this.canPush(exit, frozen)) continue;
        visits[next] = visit;
        arrivals[next] = exit;
        if (surplus[next] !== 0) return next;
        queue[tail++] = next;
      }
    }
    return WALL;
  }

  /** Sends as much of a cell's surplus as it can along the path that `nearestUneven` has just found. */
  private send(from: Cell, to: Cell, frozen: Uint8Array): void {
    const { sent, surplus, arrivals } = this;
    let count = surplus[from];
    for (let cell = to; cell !== from; cell = arrivals[cell] >> 2) {
      if (!this.canPush(arrivals[cell], frozen)) count = Math.min(count, -sent[arrivals[cell]]);
    }
    for (let cell = to; cell !== from; cell = arrivals[cell] >> 2) {
      sent[arrivals[cell]] += count;
      sent[cell * 4 + ((arrivals[cell] & 3) ^ 2)] -= count;
    }
    surplus[from] -= count;
    surplus[to] += count;
  }
}
