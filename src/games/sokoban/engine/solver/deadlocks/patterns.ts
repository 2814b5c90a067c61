import { MacroMoveFinder } from '../board/macro-moves';
import type { Puzzle } from '../board/puzzle';
import { Reach, Regions } from '../board/regions';
import { BoxSet, type BoxSide, type SolverBoard, type Square, WALL } from '../board/solver-board';
import type { Budget } from '../budget';
import { PriorityQueue } from '../containers';
import { NONE, TranspositionTable } from '../transposition-table';
import { FrozenBoxes } from './frozen-boxes';
import { PiCorrals } from './pi-corrals';

const MOST_POSITIONS = 200;
const MOST_BOXES = 12;

interface Pattern {
  readonly boxes: Int32Array;
  /** One bit for each square that the keeper may be on. */
  readonly keeper: Int32Array;
}

/** Groups of boxes that have been proved lost, whatever else is on the board. */
export class DeadlockPatterns {
  private readonly all: Pattern[] = [];
  private readonly bySquare = new Map<Square, Pattern[]>();

  constructor(
    private readonly board: SolverBoard,
    private readonly budget: Budget,
  ) {}

  get count(): number {
    return this.all.length;
  }

  learn(boxSet: BoxSet, reach: Reach): void {
    const pattern = {
      boxes: boxSet.boxes.slice(0, boxSet.count),
      keeper: this.budget.ints((this.board.size + 31) >> 5),
    };
    this.budget.claim(500);
    for (const square of reach.squares.subarray(0, reach.count)) pattern.keeper[square >> 5] |= 1 << square;
    this.all.push(pattern);
    for (const box of pattern.boxes) {
      const list = this.bySquare.get(box);
      if (list) list.push(pattern);
      else this.bySquare.set(box, [pattern]);
    }
  }

  /** Looks only at the patterns that have a box on `moved`, which need not be in `blocked` yet. */
  matchAt(blocked: Uint8Array, keeper: Square, moved: Square): boolean {
    const list = this.bySquare.get(moved);
    return list !== undefined && this.match(list, 0, blocked, keeper, moved);
  }

  /** Looks only at the patterns learned since `count` was `known`. */
  matchSince(blocked: Uint8Array, keeper: Square, known: number): boolean {
    return this.match(this.all, known, blocked, keeper, WALL);
  }

  private match(list: readonly Pattern[], first: number, blocked: Uint8Array, keeper: Square, moved: Square): boolean {
    this.budget.spend(list.length - first);
    for (let index = first; index < list.length; index++) {
      const { boxes } = list[index];
      let found = 0;
      while (found < boxes.length && (blocked[boxes[found]] || boxes[found] === moved)) found++;
      if (found === boxes.length && list[index].keeper[keeper >> 5] & (1 << keeper)) return true;
    }
    return false;
  }
}

/**
 * Learns deadlock patterns. It looks for a group of boxes that cannot all be brought to a target, even with the other
 * boxes gone and each one removed as it arrives. It then drops from the group every box that the proof does not need,
 * so that the pattern matches as many positions as possible.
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

  /** Searches a position for a new pattern. True if it learned one, which means that the position is lost. */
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

  /** How many boxes are left in each other's way after removing every box that can go straight to a target. */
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

  /** True only if every way of moving these boxes fails. Running out of MOST_POSITIONS proves nothing. */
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
