import { FAR } from '../board/floor';
import { MacroMoveFinder } from '../board/macro-moves';
import type { Puzzle } from '../board/puzzle';
import { Regions } from '../board/regions';
import { BoxSet, type Square, WALL } from '../board/solver-board';
import type { Budget } from '../budget';
import { FrozenBoxes } from '../deadlocks/frozen-boxes';
import { NONE, TranspositionTable } from '../transposition-table';
import { Advice, ADVICE_FIRST } from './advice';
import { PackingOrder, PackingStep } from './packing-order';
import { MacroMoveScheduler } from './scheduler';
import { appendDigit, ScoredMacroMoves } from './scored-macro-moves';
import { PlanOrder, type SearchStrategy } from './strategy';

const PARENT = 0;
/** The square that the box came from, negated if the box was removed at the end of its macro move. */
const FROM = 1;
const TO = 2;

/** The range of a score's last digit, which only breaks ties. */
const TIE_RANGE = 4096;

/** What one of these recommends costs 0, and any other macro move 1. */
enum Advisor {
  Sink,
  Connectivity,
  OffTargets,
  Bridges,
}

/**
 * Finds a packing order by searching from the puzzle's other end, with one rule relaxed: a box is removed as soon as it
 * reaches a sink, a square where some box starts. That asks only how the goal area can be emptied, which is quick to
 * answer. The macro moves found, read backwards, are the order in which to fill it.
 */
export class PackingPlanner {
  private readonly boxSet: BoxSet;
  private readonly boxes: Int32Array;
  private readonly table: TranspositionTable;
  private readonly scheduler: MacroMoveScheduler;
  private readonly scored: ScoredMacroMoves;
  private readonly regions: Regions;
  private readonly finder: MacroMoveFinder;
  private readonly frozen: FrozenBoxes;
  private readonly sinks: readonly Square[];
  private readonly isOpenSink: Uint8Array;
  private readonly advice: Advice = new Advice(Advisor.Bridges + 1);
  private best: i32 = 0;
  private bestScore: f64 = Infinity;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly opposite: Puzzle,
    private readonly strategy: SearchStrategy,
    attemptBudget: Budget,
  ) {
    const board = puzzle.board;
    const boxSet = new BoxSet(board, opposite.starts);
    this.boxSet = boxSet;
    this.boxes = new Int32Array(board.size);
    this.table = new TranspositionTable(boxSet, 3, attemptBudget);
    this.scheduler = new MacroMoveScheduler(ADVICE_FIRST, attemptBudget);
    this.scored = new ScoredMacroMoves(attemptBudget);
    this.regions = new Regions(board, puzzle.budget);
    this.finder = new MacroMoveFinder(opposite);
    this.frozen = new FrozenBoxes(opposite);
    this.sinks = findSinks(opposite, strategy.usesLargestSinkGroup);
    this.isOpenSink = new Uint8Array(board.size);
  }

  /** The best packing order that this much work finds. */
  findOrder(work: f64): PackingOrder {
    const scheduler = this.scheduler;
    const boxSet = this.boxSet;
    const puzzle = this.puzzle;
    const workLimit = puzzle.budget.work + work;
    const keepers = this.opposite.firstKeepers();
    for (let index = 0; index < keepers.length; index++) this.enter(NONE, WALL, WALL, keepers[index]);
    if (this.table.count === 0) return new PackingOrder(puzzle, puzzle.targets);
    while (boxSet.count > 0 && puzzle.budget.work < workLimit) {
      const parent = scheduler.take();
      if (parent === NONE) break;
      const keeper = this.table.load(parent);
      if (scheduler.needsRefill(parent)) {
        this.regions.label(boxSet.blocked, keeper);
        this.scoreAll(parent);
        scheduler.refill(parent, this.scored);
      }
      const from = scheduler.from;
      const to = scheduler.to;
      if (from < 0) boxSet.remove(-from);
      else boxSet.move(from, to >> 2);
      this.enter(parent, from, to >> 2, puzzle.board.next[to]);
    }
    this.table.load(this.best);
    return new PackingOrder(puzzle, boxSet.list(), this.stepsFrom(this.best));
  }

  private enter(parent: i32, from: Square, to: Square, keeper: Square): void {
    const table = this.table;
    const region = this.regions.label(this.boxSet.blocked, keeper);
    if (table.find(region) !== NONE) return;
    const position = table.insert(region);
    table.set(position, PARENT, parent);
    table.set(position, FROM, from);
    table.set(position, TO, to);
    this.puzzle.budget.countPosition();
    const score = this.scoreAll(position);
    if (score < this.bestScore) {
      this.best = position;
      this.bestScore = score;
    }
    const cell = this.scheduler.cellOf(parent, Math.floor(score / 32));
    this.scheduler.addPosition(cell, this.scheduler.cost, this.scored);
  }

  /**
   * Scores the macro moves of a position, and returns its own score. If a box can reach a sink, no other kind is kept.
   */
  private scoreAll(position: i32): f64 {
    const boxSet = this.boxSet;
    const regions = this.regions;
    const scored = this.scored;
    const finder = this.finder;
    const isTarget = this.puzzle.isTarget;
    const depth = this.puzzle.depth;
    const count = boxSet.copyTo(this.boxes);
    let onTargets = 0;
    let spread = 0;
    for (let index = 0; index < count; index++) {
      onTargets += isTarget[this.boxes[index]];
      spread += depth[this.boxes[index]];
    }
    const bridges = finder.barriers.trace(boxSet);
    this.openSinks(position);
    this.forgetMoves();
    let canLeave = false;
    for (let number = 0; number < count; number++) {
      const box = this.boxes[number];
      boxSet.remove(box);
      finder.find(boxSet, box, regions.sidesInReach(box), this.opposite.nearest);
      const without = regions.countWithout(box);
      const sink = this.findMoveToSink();
      if (sink !== NONE) {
        if (!canLeave) this.forgetMoves();
        canLeave = true;
        const length = Math.min(finder.lengths[sink], TIE_RANGE - 1);
        const score = scoreOf(boxSet.count, without, onTargets - isTarget[box], finder.barriers.bridges);
        scored.add(
          -box,
          finder.destinations[sink],
          score * TIE_RANGE + (this.strategy.order === PlanOrder.Shortest ? length : TIE_RANGE - 1 - length),
          1,
        );
        this.advise(Advisor.Sink);
      }
      for (let index = 0; index < finder.count && !canLeave; index++) {
        const boxSide = finder.destinations[index];
        const to = boxSide >> 2;
        if (this.frozen.wouldDeadlock(boxSet.blocked, to)) continue;
        const pieces = without - 1 + finder.barriers.piecesAround(to);
        const onTargetsAfter = onTargets - isTarget[box] + isTarget[to];
        const bridgesAfter = finder.barriers.bridgesWith(to);
        const closeness = Math.max(0, TIE_RANGE - 1 - (spread - depth[box] + depth[to]));
        scored.add(box, boxSide, scoreOf(count, pieces, onTargetsAfter, bridgesAfter) * TIE_RANGE + closeness, 1);
        if (pieces < regions.count) this.advise(Advisor.Connectivity);
        if (onTargetsAfter < onTargets) this.advise(Advisor.OffTargets);
        if (bridgesAfter < bridges && pieces <= regions.count) this.advise(Advisor.Bridges);
      }
      boxSet.add(box);
    }
    this.followAdvice();
    return scoreOf(count, regions.count, onTargets, bridges);
  }

  private forgetMoves(): void {
    this.scored.clear();
    this.advice.clear();
  }

  /** Offers the macro move just added to an advisor, which keeps the one of best score. */
  private advise(advisor: Advisor): void {
    const latest = this.scored.count - 1;
    this.advice.offer(advisor, latest, this.scored.scores[latest]);
  }

  private followAdvice(): void {
    const scored = this.scored;
    const isAdvised = this.advice.applyTo(scored);
    // With hardly any choice, the better macro move needs no advice.
    if (!isAdvised && scored.count > 0 && scored.count <= 2)
      scored.costs[scored.scores[0] <= scored.scores[scored.count - 1] ? 0 : 1] = 0;
  }

  /** Marks the sinks that can take a box. Unless the strategy shares them, each takes one until all have been used. */
  private openSinks(position: i32): void {
    const isOpenSink = this.isOpenSink;
    for (let index = 0; index < this.sinks.length; index++) isOpenSink[this.sinks[index]] = 1;
    if (this.strategy.sharesSinks || this.puzzle.targets.length - this.boxSet.count >= this.sinks.length) return;
    for (; position !== NONE; position = this.table.get(position, PARENT)) {
      if (this.table.get(position, FROM) < 0) isOpenSink[this.table.get(position, TO)] = 0;
    }
  }

  /** The index of the finder's macro move that takes its box to an open sink, or NONE. */
  private findMoveToSink(): i32 {
    let sink = NONE;
    for (
      let index = 0;
      index < this.finder.count && (sink === NONE || this.strategy.order === PlanOrder.Furthest);
      index++
    ) {
      if (
        this.isOpenSink[this.finder.destinations[index] >> 2] &&
        this.finder.lengths[index] >= this.strategy.clearance
      )
        sink = index;
    }
    return sink;
  }

  private stepsFrom(position: i32): PackingStep[] {
    const table = this.table;
    const steps: PackingStep[] = [];
    for (; table.get(position, PARENT) !== NONE; position = table.get(position, PARENT)) {
      const from = table.get(position, FROM);
      let leaves = from < 0 ? WALL : table.get(position, TO);
      // Two macro moves of one box in a row are one step.
      if (steps.length > 0 && steps[steps.length - 1].arrives === leaves) leaves = (steps.pop() as PackingStep).leaves;
      steps.push(new PackingStep(leaves, Math.abs(from)));
    }
    return steps;
  }
}

function scoreOf(boxes: i32, regions: i32, onTargets: i32, bridges: i32): f64 {
  return appendDigit(appendDigit(appendDigit(boxes, regions, 64), onTargets, 1024), bridges, 32);
}

/**
 * The squares at which the planner may remove a box: the targets that are empty at the start, or the largest group of
 * them between which a box can go both ways.
 */
function findSinks(puzzle: Puzzle, largestGroupOnly: boolean): Square[] {
  const targets = puzzle.targets;
  const isStart = puzzle.board.flags(puzzle.starts);
  let largest: Square[] = [];
  for (let one = 0; one < targets.length; one++) {
    if (isStart[targets[one]]) continue;
    const group: Square[] = [];
    for (let other = 0; other < targets.length; other++) {
      if (isStart[targets[other]]) continue;
      if (!largestGroupOnly || (leadsTo(puzzle, one, other) && leadsTo(puzzle, other, one))) group.push(targets[other]);
    }
    if (!largestGroupOnly) return group;
    if (group.length > largest.length) largest = group;
    puzzle.budget.spend(targets.length * 4);
  }
  return largest;
}

/** Whether a box can go from one target to another. They are given by their places in `targets`. */
function leadsTo(puzzle: Puzzle, from: i32, to: i32): boolean {
  const targets = puzzle.targets;
  for (let side = 0; side < 4; side++)
    if (puzzle.distances[(targets[from] * 4 + side) * targets.length + to] !== FAR) return true;
  return false;
}
