import { type Square, WALL } from '../board/board';
import { HaulFinder } from '../board/haul-finder';
import { Layout } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import { Regions } from '../board/regions';
import type { Budget } from '../budget';
import { Freeze } from '../deadlocks/freeze';
import { NONE, PositionTable } from '../tables/position-table';
import { Agenda, digit, TIES } from './agenda';
import { Choices } from './choices';
import { findExits } from './exits';
import { Plan, type PlanStep } from './plan';
import type { Style } from './style';

const PARENT = 0;
/** Negative when the box left the board at the end of its haul. */
const FROM = 1;
const TO = 2;

enum Advisor {
  Exit,
  Joiner,
  Emptier,
  Unbridger,
}

/**
 * Finds a plan for a puzzle by searching from its other end, where a box leaves the board as soon as it gets well away.
 * That asks only how the goal area can be emptied, which is quick to answer. The way found, read backwards, is the plan.
 */
export class Planner {
  private readonly layout: Layout;
  private readonly table: PositionTable;
  private readonly agenda: Agenda;
  private readonly choices: Choices;
  private readonly regions: Regions;
  private readonly finder: HaulFinder;
  private readonly freeze: Freeze;
  private readonly exits: readonly Square[];
  private readonly isOpenExit: Uint8Array;
  private best = 0;
  private bestScore = Infinity;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly opposite: Puzzle,
    private readonly style: Style,
    account: Budget,
  ) {
    const { board, budget } = puzzle;
    this.layout = new Layout(board, opposite.starts);
    this.table = new PositionTable(this.layout, 3, account);
    this.agenda = new Agenda(true, account);
    this.choices = new Choices(account);
    this.regions = new Regions(board, budget);
    this.finder = new HaulFinder(opposite);
    this.freeze = new Freeze(opposite);
    this.exits = findExits(opposite, style.usesMainGroup);
    this.isOpenExit = new Uint8Array(board.size);
  }

  /** The best plan that this much work finds. */
  plan(work: number): Plan {
    const { agenda, table, layout, puzzle } = this;
    const end = puzzle.budget.work + work;
    for (const keeper of this.opposite.firstKeepers()) this.enter(NONE, WALL, WALL, keeper);
    if (table.count === 0) return new Plan(puzzle, puzzle.targets);
    while (layout.count > 0 && puzzle.budget.work < end) {
      const parent = agenda.take();
      if (parent === NONE) break;
      const keeper = table.load(parent);
      if (agenda.needsRefill(parent)) {
        this.regions.label(layout.blocked, keeper);
        this.list(parent);
        agenda.refill(parent, this.choices);
      }
      const { from, to } = agenda;
      if (from < 0) layout.remove(-from);
      else layout.move(from, to >> 2);
      this.enter(parent, from, to >> 2, puzzle.board.next[to]);
    }
    table.load(this.best);
    return new Plan(puzzle, layout.list(), this.stepsFrom(this.best));
  }

  private enter(parent: number, from: Square, to: Square, keeper: Square): void {
    const { table } = this;
    const region = this.regions.label(this.layout.blocked, keeper);
    if (table.find(region) !== NONE) return;
    const position = table.insert(region);
    table.set(position, PARENT, parent);
    table.set(position, FROM, from);
    table.set(position, TO, to);
    this.puzzle.budget.countPosition();
    const score = this.list(position);
    if (score < this.bestScore) [this.best, this.bestScore] = [position, score];
    this.agenda.file(parent, Math.floor(score / 32), this.choices);
  }

  /** Lists the hauls of a position, and returns its own score. If a box can leave, nothing else is worth trying. */
  private list(position: number): number {
    const { layout, regions, choices, finder } = this;
    const { isTarget, depth } = this.puzzle;
    const boxes = layout.list();
    const home = boxes.reduce((sum, box) => sum + isTarget[box], 0);
    const spread = boxes.reduce((sum, box) => sum + depth[box], 0);
    const bridges = finder.barriers.trace(layout);
    this.openExits(position);
    choices.clear();
    let canLeave = false;
    for (const box of boxes) {
      layout.remove(box);
      finder.find(layout, box, regions.sidesInReach(box), this.opposite.nearest);
      const without = regions.countWithout(box);
      const exit = this.findExit();
      if (exit !== NONE) {
        if (!canLeave) choices.clear();
        canLeave = true;
        const length = Math.min(finder.lengths[exit], TIES - 1);
        const score = scoreOf(layout.count, without, home - isTarget[box], finder.barriers.bridges);
        choices.add(
          -box,
          finder.ends[exit],
          score * TIES + (this.style.order === 'shortest' ? length : TIES - 1 - length),
        );
        choices.advise(Advisor.Exit);
      }
      for (let index = 0; index < finder.count && !canLeave; index++) {
        const stance = finder.ends[index];
        const to = stance >> 2;
        if (this.freeze.wouldDeadlock(layout.blocked, to)) continue;
        const pieces = without - 1 + finder.piecesAt(index);
        const stillHome = home - isTarget[box] + isTarget[to];
        const bridgesThen = finder.barriers.bridgesWith(to);
        const closeness = Math.max(0, TIES - 1 - (spread - depth[box] + depth[to]));
        choices.add(box, stance, scoreOf(boxes.length, pieces, stillHome, bridgesThen) * TIES + closeness);
        if (pieces < regions.count) choices.advise(Advisor.Joiner);
        if (stillHome < home) choices.advise(Advisor.Emptier);
        if (bridgesThen < bridges && pieces <= regions.count) choices.advise(Advisor.Unbridger);
      }
      layout.add(box);
    }
    return scoreOf(boxes.length, regions.count, home, bridges);
  }

  /** Each exit takes one box, until all have been used. */
  private openExits(position: number): void {
    const { table, exits, isOpenExit } = this;
    for (const exit of exits) isOpenExit[exit] = 1;
    if (this.style.sharesExits || this.puzzle.targets.length - this.layout.count >= exits.length) return;
    for (; position !== NONE; position = table.get(position, PARENT)) {
      if (table.get(position, FROM) < 0) isOpenExit[table.get(position, TO)] = 0;
    }
  }

  /** Which of the finder's hauls takes its box off the board, or NONE. */
  private findExit(): number {
    const { finder, style } = this;
    let exit = NONE;
    for (let index = 0; index < finder.count && (exit === NONE || style.order === 'furthest'); index++) {
      if (this.isOpenExit[finder.ends[index] >> 2] && finder.lengths[index] >= style.clearance) exit = index;
    }
    return exit;
  }

  private stepsFrom(position: number): PlanStep[] {
    const { table } = this;
    const steps: PlanStep[] = [];
    for (; table.get(position, PARENT) !== NONE; position = table.get(position, PARENT)) {
      const from = table.get(position, FROM);
      const leaves = from < 0 ? undefined : table.get(position, TO);
      // Two hauls of one box in a row are one step.
      steps.push({
        leaves: leaves && steps.at(-1)?.arrives === leaves ? steps.pop()?.leaves : leaves,
        arrives: Math.abs(from),
      });
    }
    return steps;
  }
}

function scoreOf(boxes: number, regions: number, home: number, bridges: number): number {
  return digit(digit(digit(boxes, regions, 64), home, 1024), bridges, 32);
}
