import type { Square, BoxSide } from '../board/board';
import { MacroMoveFinder } from '../board/haul-finder';
import { BoxSet } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import { Reach } from '../board/reach';
import { Regions } from '../board/regions';
import { NONE, TranspositionTable } from '../tables/position-table';
import { PriorityQueue } from '../tables/queue';
import { FrozenBoxes } from './freeze';
import type { DeadlockPatterns } from './patterns';
import { PiCorrals } from './urgent-boxes';

const MOST_POSITIONS = 200;
const MOST_BOXES = 12;

/**
 * Finds jams: groups of boxes that cannot all be brought to a target even if each vanished on arrival.
 * Each is cut down to the boxes that matter and learned as a pattern.
 */
export class PatternFinder {
  private readonly group: BoxSet;
  private readonly examined: TranspositionTable;
  private readonly tried: TranspositionTable;
  private readonly queue: PriorityQueue;
  private readonly reach: Reach;
  private readonly childReach: Reach;
  private readonly regions: Regions;
  private readonly finder: MacroMoveFinder;
  private readonly frozen: FrozenBoxes;
  private readonly piCorrals: PiCorrals;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly patterns: DeadlockPatterns,
  ) {
    const { board, budget } = puzzle;
    this.group = new BoxSet(board);
    this.examined = new TranspositionTable(this.group, 0, budget);
    this.tried = new TranspositionTable(this.group, 0, budget);
    this.queue = new PriorityQueue(budget);
    this.reach = new Reach(board, budget);
    this.childReach = new Reach(board, budget);
    this.regions = new Regions(board, budget);
    this.finder = new MacroMoveFinder(puzzle);
    this.frozen = new FrozenBoxes(puzzle);
    this.piCorrals = new PiCorrals(puzzle);
  }

  /** True if the position has a jam that was not known. */
  learnFrom(boxSet: BoxSet, keeper: Square): boolean {
    const { group, examined, reach } = this;
    if (this.countObstructed(boxSet, keeper) === 0 || group.count > MOST_BOXES) return false;
    const region = reach.explore(group.blocked, keeper);
    if (examined.find(region) !== NONE) return false;
    examined.insert(region);
    let deadlocked = group.list();
    if (!this.isDeadlocked(deadlocked, keeper)) return false;
    for (const box of deadlocked) {
      const fewer = deadlocked.filter((other) => other !== box);
      if (this.isDeadlocked(fewer, keeper)) deadlocked = fewer;
    }
    group.reset(deadlocked);
    reach.explore(group.blocked, keeper);
    this.patterns.learn(group, reach);
    return true;
  }

  /** How many boxes are still in each other's way once all that can have gone straight to a target. */
  countObstructed(boxSet: BoxSet, keeper: Square): number {
    const { group, puzzle } = this;
    group.reset(boxSet.list().filter((box) => !puzzle.isTarget[box]));
    this.removeDeliverable(keeper);
    return group.count;
  }

  /** Takes away every box that can go straight to a target. That never makes the rest harder. */
  private removeDeliverable(keeper: Square): void {
    const { group, regions, finder, puzzle } = this;
    for (let before = -1; before !== group.count;) {
      before = group.count;
      regions.label(group.blocked, keeper);
      for (let index = group.count - 1; index >= 0; index--) {
        const box = group.boxes[index];
        group.remove(box);
        finder.find(group, box, regions.sidesInReach(box), puzzle.nearest);
        let arrives = false;
        for (let destination = 0; destination < finder.count && !arrives; destination++)
          arrives = puzzle.isTarget[finder.destinations[destination] >> 2] === 1;
        if (!arrives) group.add(box);
      }
    }
  }

  private isDeadlocked(boxes: readonly Square[], start: Square): boolean {
    const { group, tried, queue, reach } = this;
    group.reset(boxes);
    tried.clear();
    queue.size = 0;
    queue.push(0, tried.insert(reach.explore(group.blocked, start)));
    for (let looked = 0; queue.size > 0; looked++) {
      const keeper = tried.load(queue.pop());
      const before = group.count;
      this.removeDeliverable(keeper);
      if (looked === MOST_POSITIONS || group.count === 0) return false;
      const region = reach.explore(group.blocked, keeper);
      if (group.count < before) {
        if (tried.find(region) !== NONE) continue;
        tried.insert(region);
      }
      for (const box of this.piCorrals.find(group, this.regions)) {
        for (let boxSide = box * 4; boxSide < box * 4 + 4; boxSide++) this.advance(boxSide);
      }
    }
    return true;
  }

  private advance(boxSide: BoxSide): void {
    const { group, puzzle, tried, childReach } = this;
    const { next } = puzzle.board;
    if (!this.reach.has(next[boxSide]) || !puzzle.canAdvance(group.blocked, boxSide)) return;
    const to = puzzle.advance(boxSide);
    group.move(boxSide >> 2, to >> 2);
    if (!this.frozen.isDeadlock(group.blocked, to >> 2) && !this.patterns.matchAt(group.blocked, next[to], to >> 2)) {
      const region = childReach.explore(group.blocked, next[to]);
      // Fewest boxes first, then most room for the keeper, then oldest.
      const rank = (group.count * puzzle.board.size - childReach.count) * 2 ** 16 + tried.count;
      if (tried.find(region) === NONE) this.queue.push(rank, tried.insert(region));
    }
    group.move(to >> 2, boxSide >> 2);
  }
}
