import { FAR } from '../board/floor';
import type { Puzzle } from '../board/puzzle';
import { KEEPER_REGION, type Regions } from '../board/regions';
import { type BoxSet, type Square, WALL } from '../board/solver-board';

/**
 * PI-corral pruning. A corral is an area that boxes, its fence, shut the keeper out of. Suppose that it still has an
 * empty goal or a box off the goals, that its fence can only be pushed inwards (I), and that the player can make all
 * those pushes now (P). One of them has to be made some time, and making it first costs no extra push, so a search need
 * try no other box.
 */
export class PiCorrals {
  /**
   * Equal to `stamp` on the corral and its fence. Raising `stamp` forgets the last corral without clearing anything.
   */
  private readonly marks: Int32Array;
  private stamp = 0;
  private readonly fence: Square[] = [];
  private hasWork = false;

  constructor(private readonly puzzle: Puzzle) {
    this.marks = new Int32Array(puzzle.board.size);
  }

  /** The boxes worth moving next: those of the PI-corral that has the fewest, or all if there is none. */
  find(boxSet: BoxSet, regions: Regions): Square[] {
    let fewest = boxSet.list();
    if (this.puzzle.motion === 'pull') return fewest;
    for (let region = KEEPER_REGION + 1; region <= regions.count; region++) {
      const boxes = this.inwardBoxes(boxSet.blocked, regions, region);
      if (boxes && boxes.length < fewest.length) fewest = boxes;
    }
    return fewest;
  }

  /**
   * The fence's movable boxes, after merging in neighbouring boxes and corrals as needed to make a PI-corral, if any.
   */
  private inwardBoxes(blocked: Uint8Array, regions: Regions, region: number): Square[] | undefined {
    const { marks, fence } = this;
    const { board, nearest } = this.puzzle;
    const stamp = ++this.stamp;
    const movable: Square[] = [];
    fence.length = 0;
    this.hasWork = false;
    this.takeIn(blocked, regions, regions.squares[regions.ends[region - 1]]);
    for (const box of fence) {
      for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) {
        const behind = board.next[boxSide];
        const ahead = board.next[boxSide ^ 2];
        if (behind === WALL || marks[behind] === stamp || nearest[ahead * 4 + (boxSide & 3)] === FAR) continue;
        if (blocked[ahead] && marks[ahead] === stamp) continue;
        if (regions.of[behind] !== KEEPER_REGION) this.takeIn(blocked, regions, behind);
        else if (regions.of[ahead] === KEEPER_REGION) return undefined;
        else {
          this.takeIn(blocked, regions, ahead);
          if (!blocked[ahead] && movable.at(-1) !== box) movable.push(box);
        }
      }
    }
    return this.hasWork ? movable : undefined;
  }

  /** Adds a box, or the corral that a square is in with the boxes round it. */
  private takeIn(blocked: Uint8Array, regions: Regions, square: Square): void {
    const { marks, stamp } = this;
    const { board, isTarget, budget } = this.puzzle;
    if (square === WALL || marks[square] === stamp) return;
    if (blocked[square]) {
      marks[square] = stamp;
      this.fence.push(square);
      this.hasWork ||= !isTarget[square];
      return;
    }
    const region = regions.of[square];
    for (let index = regions.ends[region - 1]; index < regions.ends[region]; index++) {
      const inside = regions.squares[index];
      marks[inside] = stamp;
      this.hasWork ||= isTarget[inside] === 1;
      for (let exit = inside * 4; exit < inside * 4 + 4; exit++) {
        if (blocked[board.next[exit]]) this.takeIn(blocked, regions, board.next[exit]);
      }
    }
    budget.spend(regions.ends[region] - regions.ends[region - 1]);
  }
}
