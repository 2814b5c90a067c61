import { Assignment, IMPOSSIBLE } from '../board/assignment';
import type { Square, Stance } from '../board/board';
import type { Layout } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import type { Regions } from '../board/regions';
import { Corrals } from './corrals';
import { Freeze } from './freeze';
import { FrozenWalls } from './frozen-walls';
import { Jams } from './jams';
import { Patterns } from './patterns';

/** Looking for jams may take this much of all the work. */
const JAM_SHARE = 0.1;

/** The tests that a position is lost, each of them a proof. What they learn serves every search of one puzzle. */
export class Deadlocks {
  readonly assignment: Assignment;
  readonly patterns: Patterns;
  readonly jams: Jams;
  private readonly freeze: Freeze;
  private readonly walls: FrozenWalls;
  private readonly corrals: Corrals;
  private jamWork = 0;

  constructor(private readonly puzzle: Puzzle) {
    this.assignment = new Assignment(puzzle);
    this.patterns = new Patterns(puzzle.board, puzzle.budget);
    this.jams = new Jams(puzzle, this.patterns);
    this.freeze = new Freeze(puzzle);
    this.walls = new FrozenWalls(puzzle);
    this.corrals = new Corrals(puzzle);
  }

  /** The cheap tests, for a box that need not be on the board yet. */
  wouldLose(blocked: Uint8Array, stance: Stance): boolean {
    const box = stance >> 2;
    return (
      this.freeze.wouldDeadlock(blocked, box) || this.patterns.matchAt(blocked, this.puzzle.board.next[stance], box)
    );
  }

  /** The costly tests, for trouble that the box on `moved` has caused. */
  isLost(layout: Layout, regions: Regions, moved: Square): boolean {
    const { keeper } = regions;
    if (this.patterns.matchAt(layout.blocked, keeper, moved)) return true;
    if (this.assignment.solve(layout, keeper) === IMPOSSIBLE) return true;
    if (this.isWalledIn(layout, keeper, moved)) return true;
    return this.puzzle.motion === 'push' && this.corrals.isDeadlock(layout, regions, moved);
  }

  /** Whether the box on `moved` has frozen where it spoils the rest. */
  isWalledIn(layout: Layout, keeper: Square, moved: Square): boolean {
    if (this.puzzle.motion === 'pull' || !this.freeze.isHeld(layout.blocked, moved)) return false;
    return !this.walls.update(layout, keeper) || this.walls.isDeadlock(layout, keeper, moved);
  }

  /** Tries the patterns learned since there were `known`, and looks for a new one if there is work to spare. */
  isJammed(layout: Layout, keeper: Square, known: number): boolean {
    const { budget } = this.puzzle;
    if (this.patterns.matchSince(layout.blocked, keeper, known)) return true;
    const before = budget.work;
    const isJammed = this.jamWork <= before * JAM_SHARE && this.jams.examine(layout, keeper);
    this.jamWork += budget.work - before;
    return isJammed;
  }

  /** The distance from each stance to a target in this position. A box must keep off those that are FAR. */
  nearestIn(layout: Layout, keeper: Square): Uint16Array {
    if (this.puzzle.motion === 'push') this.walls.update(layout, keeper);
    return this.walls.nearest;
  }
}
