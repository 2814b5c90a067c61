import type { Square, Stance } from '../board/board';
import { HaulFinder } from '../board/haul-finder';
import { Layout } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import { Reach } from '../board/reach';
import { Regions } from '../board/regions';
import { NONE, PositionTable } from '../tables/position-table';
import { Queue } from '../tables/queue';
import { Freeze } from './freeze';
import type { Patterns } from './patterns';
import { UrgentBoxes } from './urgent-boxes';

const MOST_POSITIONS = 200;
const MOST_BOXES = 12;

/**
 * Finds jams: groups of boxes that cannot all be brought to a target even if each vanished on arrival.
 * Each is cut down to the boxes that matter and learned as a pattern.
 */
export class Jams {
  private readonly group: Layout;
  private readonly examined: PositionTable;
  private readonly tried: PositionTable;
  private readonly queue: Queue;
  private readonly reach: Reach;
  private readonly childReach: Reach;
  private readonly regions: Regions;
  private readonly finder: HaulFinder;
  private readonly freeze: Freeze;
  private readonly urgent: UrgentBoxes;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly patterns: Patterns,
  ) {
    const { board, budget } = puzzle;
    this.group = new Layout(board);
    this.examined = new PositionTable(this.group, 0, budget);
    this.tried = new PositionTable(this.group, 0, budget);
    this.queue = new Queue(budget);
    this.reach = new Reach(board, budget);
    this.childReach = new Reach(board, budget);
    this.regions = new Regions(board, budget);
    this.finder = new HaulFinder(puzzle);
    this.freeze = new Freeze(puzzle);
    this.urgent = new UrgentBoxes(puzzle);
  }

  /** True if the position has a jam that was not known. */
  examine(layout: Layout, keeper: Square): boolean {
    const { group, examined, reach } = this;
    if (this.tangle(layout, keeper) === 0 || group.count > MOST_BOXES) return false;
    const region = reach.explore(group.blocked, keeper);
    if (examined.find(region) !== NONE) return false;
    examined.insert(region);
    let jam = group.list();
    if (!this.isJam(jam, keeper)) return false;
    for (const box of jam) {
      const fewer = jam.filter((other) => other !== box);
      if (this.isJam(fewer, keeper)) jam = fewer;
    }
    group.reset(jam);
    reach.explore(group.blocked, keeper);
    this.patterns.learn(group, reach);
    return true;
  }

  /** How many boxes are still in each other's way once all that can have gone straight to a target. */
  tangle(layout: Layout, keeper: Square): number {
    const { group, puzzle } = this;
    group.reset(layout.list().filter((box) => !puzzle.isTarget[box]));
    this.deliver(keeper);
    return group.count;
  }

  /** Takes away every box that can go straight to a target. That never makes the rest harder. */
  private deliver(keeper: Square): void {
    const { group, regions, finder, puzzle } = this;
    for (let before = -1; before !== group.count;) {
      before = group.count;
      regions.label(group.blocked, keeper);
      for (let index = group.count - 1; index >= 0; index--) {
        const box = group.boxes[index];
        group.remove(box);
        finder.find(group, box, regions.sidesInReach(box), puzzle.nearest);
        let arrives = false;
        for (let end = 0; end < finder.count && !arrives; end++) arrives = puzzle.isTarget[finder.ends[end] >> 2] === 1;
        if (!arrives) group.add(box);
      }
    }
  }

  private isJam(boxes: readonly Square[], start: Square): boolean {
    const { group, tried, queue, reach } = this;
    group.reset(boxes);
    tried.clear();
    queue.size = 0;
    queue.push(0, tried.insert(reach.explore(group.blocked, start)));
    for (let looked = 0; queue.size > 0; looked++) {
      const keeper = tried.load(queue.pop());
      const before = group.count;
      this.deliver(keeper);
      if (looked === MOST_POSITIONS || group.count === 0) return false;
      const region = reach.explore(group.blocked, keeper);
      if (group.count < before) {
        if (tried.find(region) !== NONE) continue;
        tried.insert(region);
      }
      for (const box of this.urgent.find(group, this.regions)) {
        for (let stance = box * 4; stance < box * 4 + 4; stance++) this.advance(stance);
      }
    }
    return true;
  }

  private advance(stance: Stance): void {
    const { group, puzzle, tried, childReach } = this;
    const { next } = puzzle.board;
    if (!this.reach.has(next[stance]) || !puzzle.canAdvance(group.blocked, stance)) return;
    const to = puzzle.advance(stance);
    group.move(stance >> 2, to >> 2);
    if (!this.freeze.isDeadlock(group.blocked, to >> 2) && !this.patterns.matchAt(group.blocked, next[to], to >> 2)) {
      const region = childReach.explore(group.blocked, next[to]);
      // Fewest boxes first, then most room for the keeper, then oldest.
      const rank = (group.count * puzzle.board.size - childReach.count) * 2 ** 16 + tried.count;
      if (tried.find(region) === NONE) this.queue.push(rank, tried.insert(region));
    }
    group.move(to >> 2, stance >> 2);
  }
}
