import { type Square, WALL } from '../board/board';
import { FAR, Floor, nearestSide } from '../board/floor';
import { Layout } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import { Reach } from '../board/reach';
import { Freeze } from './freeze';

/** Treats boxes frozen on goals as walls, and sees what the rest can still do. */
export class FrozenWalls {
  /** Like the puzzle's `nearest`, for the position last given to `update`. */
  nearest: Uint16Array;
  private readonly walls: Layout;
  private readonly floor: Floor;
  private readonly freeze: Freeze;
  private readonly reach: Reach;
  private readonly distances: Uint16Array;
  private readonly peeled: Uint8Array;
  private readonly tried: Uint8Array;
  private readonly fromBoxes: Uint16Array;

  constructor(private readonly puzzle: Puzzle) {
    const { board, budget } = puzzle;
    this.nearest = puzzle.nearest;
    this.walls = new Layout(board);
    this.floor = new Floor(board, budget);
    this.freeze = new Freeze(puzzle);
    this.reach = new Reach(board, budget);
    this.distances = new Uint16Array(board.next.length);
    this.fromBoxes = new Uint16Array(board.next.length);
    this.peeled = new Uint8Array(board.size);
    this.tried = new Uint8Array(board.size);
  }

  /** Takes in a position. False if a box is frozen off the goals. */
  update(layout: Layout, keeper: Square): boolean {
    const { freeze, walls, floor, puzzle } = this;
    if (freeze.findAll(layout)) return false;
    this.nearest = freeze.count === 0 ? puzzle.nearest : this.distances;
    if (freeze.count === 0) return true;
    let isSame = walls.count === freeze.count && floor.has(keeper);
    for (let index = 0; isSame && index < freeze.count; index++) isSame = walls.blocked[freeze.boxes[index]] === 1;
    if (isSame) return true;
    walls.reset();
    for (let index = 0; index < freeze.count; index++) walls.add(freeze.boxes[index]);
    floor.explore(walls.blocked, keeper);
    floor.distancesTo(puzzle.targets, 'push', this.distances);
    return true;
  }

  /** Whether the position last given to `update` is lost. Nothing new can be found unless `moved` has frozen. */
  isDeadlock(layout: Layout, keeper: Square, moved: Square): boolean {
    const { floor, puzzle, walls, nearest, fromBoxes } = this;
    if (this.freeze.count === 0 || !walls.blocked[moved]) return false;
    for (let index = 0; index < layout.count; index++) {
      const box = layout.boxes[index];
      if (puzzle.isTarget[box]) continue;
      if (!floor.has(box) || nearest[box * 4 + floor.sideFacing(box, keeper)] === FAR) return true;
    }
    floor.distancesTo(layout.list(), 'pull', fromBoxes);
    if (puzzle.targets.some((goal) => !layout.blocked[goal] && nearestSide(fromBoxes, goal) === FAR)) return true;
    return !this.canPeel(layout);
  }

  /** From the solved position, takes away every box that can be pulled a step. Those left must be home already. */
  private canPeel(layout: Layout): boolean {
    const { peeled, tried, reach, floor } = this;
    const { targets, isTarget } = this.puzzle;
    tried.fill(0);
    for (let index = 0; index < floor.count; index++) {
      const keeper = floor.squares[index];
      if (tried[keeper] || isTarget[keeper]) continue;
      peeled.set(isTarget);
      peeled[WALL] = 1;
      do reach.explore(peeled, keeper);
      while (this.peelOnce());
      if (targets.every((goal) => !peeled[goal] || layout.blocked[goal])) return true;
      for (let reached = 0; reached < reach.count; reached++) tried[reach.squares[reached]] = 1;
    }
    return false;
  }

  private peelOnce(): boolean {
    const { peeled, reach, walls } = this;
    const { next } = this.puzzle.board;
    let hasPeeled = false;
    for (const goal of this.puzzle.targets) {
      if (walls.blocked[goal]) continue;
      for (let side = 0; side < 4 && peeled[goal]; side++) {
        const beside = next[goal * 4 + side];
        if (!reach.has(beside) || peeled[next[beside * 4 + side]]) continue;
        peeled[goal] = 0;
        hasPeeled = true;
      }
    }
    return hasPeeled;
  }
}
