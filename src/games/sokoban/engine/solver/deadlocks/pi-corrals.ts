import { FAR } from '../board/floor';
import type { Puzzle } from '../board/puzzle';
import { KEEPER_REGION, type Regions } from '../board/regions';
import { type BoxSet, type Square, WALL } from '../board/solver-board';

/**
 * PI-corral pruning. Suppose that a corral has work left in it, that its fence can only be pushed inwards, and that the
 * keeper can make all those pushes now. One of them has to be made some time, and making it first costs no extra push.
 */
export class PiCorrals {
  /** The corral and its fence have the current stamp. */
  private readonly marks: Int32Array;
  private stamp = 0;
  private readonly fence: Square[] = [];
  private hasWork = false;

  constructor(private readonly puzzle: Puzzle) {
    this.marks = new Int32Array(puzzle.board.size);
  }

  /** The boxes worth moving next: the fewest that such a corral allows, or else all. */
  find(boxSet: BoxSet, regions: Regions): Square[] {
    let fewest = boxSet.list();
    if (this.puzzle.motion === 'pull') return fewest;
    for (let region = KEEPER_REGION + 1; region <= regions.count; region++) {
      const boxes = this.inwardBoxes(boxSet.blocked, regions, region);
      if (boxes && boxes.length < fewest.length) fewest = boxes;
    }
    return fewest;
  }

  /** Takes in neighbouring boxes and corrals as far as needed to meet the conditions. Undefined if they cannot be met. */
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
      for (let way = inside * 4; way < inside * 4 + 4; way++) {
        if (blocked[board.next[way]]) this.takeIn(blocked, regions, board.next[way]);
      }
    }
    budget.spend(regions.ends[region] - regions.ends[region - 1]);
  }
}
