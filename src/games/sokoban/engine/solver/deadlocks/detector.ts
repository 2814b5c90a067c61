import { Assignment, IMPOSSIBLE } from '../board/assignment';
import type { Puzzle } from '../board/puzzle';
import type { Regions } from '../board/regions';
import type { BoxSet, BoxSide, Square } from '../board/solver-board';
import { CorralSearch } from './corral-search';
import { FrozenBoxes, FrozenWalls } from './frozen-boxes';
import { DeadlockPatterns, PatternFinder } from './patterns';

/** The share of all work that may go to looking for new deadlock patterns. */
const LEARNING_SHARE = 0.1;

/**
 * Runs the deadlock tests. Each is a proof, so a search may drop what they reject and still prove a level unsolvable.
 * What they learn serves every search of one puzzle.
 */
export class DeadlockDetector {
  readonly assignment: Assignment;
  readonly patterns: DeadlockPatterns;
  readonly patternFinder: PatternFinder;
  private readonly frozen: FrozenBoxes;
  private readonly walls: FrozenWalls;
  private readonly corrals: CorralSearch;
  private learningWork = 0;

  constructor(private readonly puzzle: Puzzle) {
    this.assignment = new Assignment(puzzle);
    this.patterns = new DeadlockPatterns(puzzle.board, puzzle.budget);
    this.patternFinder = new PatternFinder(puzzle, this.patterns);
    this.frozen = new FrozenBoxes(puzzle);
    this.walls = new FrozenWalls(puzzle);
    this.corrals = new CorralSearch(puzzle);
  }

  /** The cheap tests, for a box that need not be on the board yet. */
  wouldLose(blocked: Uint8Array, boxSide: BoxSide): boolean {
    const box = boxSide >> 2;
    return (
      this.frozen.wouldDeadlock(blocked, box) || this.patterns.matchAt(blocked, this.puzzle.board.next[boxSide], box)
    );
  }

  /** The costly tests. They look mainly for a deadlock that the box on `moved` has just caused. */
  isLost(boxSet: BoxSet, regions: Regions, moved: Square): boolean {
    const { keeper } = regions;
    if (this.patterns.matchAt(boxSet.blocked, keeper, moved)) return true;
    if (this.assignment.boundFor(boxSet, keeper) === IMPOSSIBLE) return true;
    if (this.isLostByFreezing(boxSet, keeper, moved)) return true;
    return this.puzzle.motion === 'push' && this.corrals.isDeadlock(boxSet, regions, moved);
  }

  /** Whether the box on `moved` has frozen, either off a goal or where it keeps other boxes from theirs. */
  isLostByFreezing(boxSet: BoxSet, keeper: Square, moved: Square): boolean {
    if (this.puzzle.motion === 'pull' || !this.frozen.isHeld(boxSet.blocked, moved)) return false;
    return !this.walls.update(boxSet, keeper) || this.walls.isDeadlock(boxSet, keeper, moved);
  }

  /** Tries the patterns after the first `known`, and searches for a new one if there is work to spare. */
  hasDeadlockPattern(boxSet: BoxSet, keeper: Square, known: number): boolean {
    const { budget } = this.puzzle;
    if (this.patterns.matchSince(boxSet.blocked, keeper, known)) return true;
    const before = budget.work;
    const hasDeadlockPattern =
      this.learningWork <= before * LEARNING_SHARE && this.patternFinder.learnFrom(boxSet, keeper);
    this.learningWork += budget.work - before;
    return hasDeadlockPattern;
  }

  /** The distance from each BoxSide to a target, with frozen boxes as walls. A box must avoid those that are FAR. */
  nearestIn(boxSet: BoxSet, keeper: Square): Uint16Array {
    if (this.puzzle.motion === 'push') this.walls.update(boxSet, keeper);
    return this.walls.nearest;
  }
}
