import { FAR, Floor, nearestSide } from '../board/floor';
import type { Puzzle } from '../board/puzzle';
import { Reach } from '../board/regions';
import { BoxSet, type Square, WALL } from '../board/solver-board';

/** Finds boxes that can never be pushed again, because walls and other such boxes hold them on both axes. */
export class FrozenBoxes {
  /** After `findAll`, the first `count` are the frozen boxes. */
  readonly boxes: Int32Array;
  count = 0;
  private readonly held: Uint8Array;

  constructor(private readonly puzzle: Puzzle) {
    this.boxes = new Int32Array(puzzle.board.size);
    this.held = new Uint8Array(puzzle.board.size);
  }

  /** Whether the box that has just arrived on `box` leaves some box frozen off the goals. Pulls freeze nothing. */
  isDeadlock(blocked: Uint8Array, box: Square): boolean {
    const { boxes, held } = this;
    const { next } = this.puzzle.board;
    if (this.puzzle.motion === 'pull' || !this.isHeld(blocked, box)) return false;
    let count = 1;
    boxes[0] = box;
    held[box] = 1;
    for (let index = 0; index < count; index++) {
      for (let side = 0; side < 4; side++) {
        const beside = next[boxes[index] * 4 + side];
        if (beside === WALL || !blocked[beside] || held[beside] || !this.isHeld(blocked, beside)) continue;
        held[beside] = 1;
        boxes[count++] = beside;
      }
    }
    return this.dropMovable(count);
  }

  /** The same, for a box that need not be on the board yet. */
  wouldDeadlock(blocked: Uint8Array, box: Square): boolean {
    const before = blocked[box];
    blocked[box] = 1;
    const isDeadlock = this.isDeadlock(blocked, box);
    blocked[box] = before;
    return isDeadlock;
  }

  /** Looks at every box, and says whether one is frozen off the goals. */
  findAll({ blocked, boxes, count }: BoxSet): boolean {
    let candidates = 0;
    for (let index = 0; index < count; index++) {
      if (!this.isHeld(blocked, boxes[index])) continue;
      this.held[boxes[index]] = 1;
      this.boxes[candidates++] = boxes[index];
    }
    return this.dropMovable(candidates);
  }

  /** Drops every candidate that could move once the others that can move have gone. */
  private dropMovable(count: number): boolean {
    const { boxes, held, puzzle } = this;
    held[WALL] = 1;
    for (let before = -1; before !== count;) {
      before = count;
      for (let index = count - 1; index >= 0; index--) {
        if (this.isHeld(held, boxes[index])) continue;
        held[boxes[index]] = 0;
        boxes[index] = boxes[--count];
      }
      puzzle.budget.spend(before * 2);
    }
    let isOffGoal = false;
    for (let index = 0; index < count; index++) {
      held[boxes[index]] = 0;
      if (!puzzle.isTarget[boxes[index]]) isOffGoal = true;
    }
    this.count = count;
    return isOffGoal;
  }

  /** Whether the box is stuck for now on both axes. */
  isHeld(blocked: Uint8Array, box: Square): boolean {
    const { next } = this.puzzle.board;
    const { dead } = this.puzzle;
    for (let exit = box * 4; exit < box * 4 + 2; exit++) {
      const one = next[exit];
      const other = next[exit + 2];
      if (!blocked[one] && !blocked[other] && !(dead[one] && dead[other])) return false;
    }
    return true;
  }
}

/** Treats boxes that are frozen on goals as walls, and checks that the other boxes can still fill the other goals. */
export class FrozenWalls {
  /** Like the puzzle's `nearest`, for the position last given to `update`. */
  nearest: Uint16Array;
  private readonly walls: BoxSet;
  private readonly floor: Floor;
  private readonly frozen: FrozenBoxes;
  private readonly reach: Reach;
  private readonly distances: Uint16Array;
  private readonly remaining: Uint8Array;
  private readonly tried: Uint8Array;
  private readonly fromBoxes: Uint16Array;

  constructor(private readonly puzzle: Puzzle) {
    const { board, budget } = puzzle;
    this.nearest = puzzle.nearest;
    this.walls = new BoxSet(board);
    this.floor = new Floor(board, budget);
    this.frozen = new FrozenBoxes(puzzle);
    this.reach = new Reach(board, budget);
    this.distances = new Uint16Array(board.next.length);
    this.fromBoxes = new Uint16Array(board.next.length);
    this.remaining = new Uint8Array(board.size);
    this.tried = new Uint8Array(board.size);
  }

  /** Finds the frozen boxes of a position, and the distances that they leave. False if one is frozen off the goals. */
  update(boxSet: BoxSet, keeper: Square): boolean {
    const { frozen, walls, floor, puzzle } = this;
    if (frozen.findAll(boxSet)) return false;
    this.nearest = frozen.count === 0 ? puzzle.nearest : this.distances;
    if (frozen.count === 0) return true;
    let isSame = walls.count === frozen.count && floor.has(keeper);
    for (let index = 0; isSame && index < frozen.count; index++) isSame = walls.blocked[frozen.boxes[index]] === 1;
    if (isSame) return true;
    walls.reset();
    for (let index = 0; index < frozen.count; index++) walls.add(frozen.boxes[index]);
    floor.explore(walls.blocked, keeper);
    floor.distancesTo(puzzle.targets, 'push', this.distances);
    return true;
  }

  /** Whether the position last given to `update` is lost. Nothing new can be found unless `moved` has frozen. */
  isDeadlock(boxSet: BoxSet, keeper: Square, moved: Square): boolean {
    const { floor, puzzle, walls, nearest, fromBoxes } = this;
    if (this.frozen.count === 0 || !walls.blocked[moved]) return false;
    for (let index = 0; index < boxSet.count; index++) {
      const box = boxSet.boxes[index];
      if (puzzle.isTarget[box]) continue;
      if (!floor.has(box) || nearest[box * 4 + floor.sideFacing(box, keeper)] === FAR) return true;
    }
    floor.distancesTo(boxSet.list(), 'pull', fromBoxes);
    if (puzzle.targets.some((goal) => !boxSet.blocked[goal] && nearestSide(fromBoxes, goal) === FAR)) return true;
    return !this.canPullOffGoals(boxSet);
  }

  /**
   * Starts from the solved position and removes every box that can be pulled a step. A box that is left could never
   * have been pushed there, so it must be on that goal already. True if that holds for some last region of the keeper.
   */
  private canPullOffGoals(boxSet: BoxSet): boolean {
    const { remaining, tried, reach, floor } = this;
    const { targets, isTarget } = this.puzzle;
    tried.fill(0);
    for (let index = 0; index < floor.count; index++) {
      const keeper = floor.squares[index];
      if (tried[keeper] || isTarget[keeper]) continue;
      remaining.set(isTarget);
      remaining[WALL] = 1;
      do reach.explore(remaining, keeper);
      while (this.pullOffOnce());
      if (targets.every((goal) => !remaining[goal] || boxSet.blocked[goal])) return true;
      for (let reached = 0; reached < reach.count; reached++) tried[reach.squares[reached]] = 1;
    }
    return false;
  }

  private pullOffOnce(): boolean {
    const { remaining, reach, walls } = this;
    const { next } = this.puzzle.board;
    let hasPulled = false;
    for (const goal of this.puzzle.targets) {
      if (walls.blocked[goal]) continue;
      for (let side = 0; side < 4 && remaining[goal]; side++) {
        const beside = next[goal * 4 + side];
        if (!reach.has(beside) || remaining[next[beside * 4 + side]]) continue;
        remaining[goal] = 0;
        hasPulled = true;
      }
    }
    return hasPulled;
  }
}
