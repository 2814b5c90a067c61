import { scramble } from '../../../../../core/random';
import { type Square, WALL } from '../board/board';
import { HaulFinder } from '../board/haul-finder';
import type { Layout } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import { Reach } from '../board/reach';
import type { Regions } from '../board/regions';
import type { Deadlocks } from '../deadlocks/deadlocks';
import { UrgentBoxes } from '../deadlocks/urgent-boxes';
import { digit, TIES } from './agenda';
import type { Choices } from './choices';
import type { Hotspots } from './hotspots';
import type { Plan } from './plan';
import { Stranding } from './stranding';
import type { Style } from './style';

/** What is known of a position. Less of each is better. */
class Features {
  /** Placements of the plan still to be made. */
  left = 0;
  /** Pieces that the free floor is in. */
  regions = 0;
  /** Boxes that the plan would wall in. */
  stranded = 0;
  /** Ways round that boxes have closed. */
  bridges = 0;
  /** Boxes that stand between another box and a target. */
  hotspots = 0;
  /** How far the boxes are from their nearest targets, in all. */
  spread = 0;
}

/** Each picks one haul that makes its own kind of progress: the first five each lower one feature. */
enum Advisor {
  Packer,
  Joiner,
  Unbridger,
  Cooler,
  Rescuer,
  /** Clears the neighbourhood of the square that the plan fills next. */
  Opener,
}

/** Scores the hauls of a position for the feature search, and gives advice. Advice orders hauls and never removes one. */
export class Guide {
  private readonly finder: HaulFinder;
  private readonly stranding: Stranding;
  private readonly urgent: UrgentBoxes;
  private readonly now = new Features();
  private readonly after = new Features();
  /** Walks, ignoring boxes, from the square that the plan fills next. */
  private readonly focus: Reach;
  private focusSquare = WALL;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly plan: Plan,
    private readonly style: Style,
    private readonly deadlocks: Deadlocks,
    private readonly hotspots: Hotspots | undefined,
  ) {
    this.finder = new HaulFinder(puzzle);
    this.stranding = new Stranding(puzzle, plan);
    this.urgent = new UrgentBoxes(puzzle);
    this.focus = new Reach(puzzle.board, puzzle.budget);
  }

  /** Fills `choices`, and returns the key of the position's cell. */
  list(layout: Layout, regions: Regions, choices: Choices): number {
    const { now, plan, finder, deadlocks, puzzle } = this;
    const boxes = layout.list();
    plan.measure(layout.blocked);
    now.left = plan.left;
    now.regions = regions.count;
    now.stranded = this.stranding.count(layout, plan.stage);
    now.bridges = finder.barriers.trace(layout);
    this.hotspots?.measure(layout);
    now.hotspots = this.hotspots?.count ?? 0;
    now.spread = boxes.reduce((sum, box) => sum + puzzle.depth[box], 0);
    this.focusOn(plan.steps[plan.stage]?.arrives ?? WALL);
    const nearest = deadlocks.nearestIn(layout, regions.keeper);
    choices.clear();
    for (const box of this.style.prunes ? this.urgent.find(layout, regions) : boxes) {
      layout.remove(box);
      finder.find(layout, box, regions.sidesInReach(box), nearest);
      if (finder.count > 0) this.listHauls(layout, regions, box, choices);
      layout.add(box);
    }
    choices.overrule(Advisor.Opener, Advisor.Packer);
    return digit(this.keyOf(now), this.style.countsTangle ? deadlocks.jams.tangle(layout, regions.keeper) : 0, 32);
  }

  private focusOn(square: Square): void {
    if (square !== WALL && square !== this.focusSquare) this.focus.explore(this.puzzle.board.flags([WALL]), square);
    this.focusSquare = square;
  }

  /** `box` has been lifted off the layout, and its hauls found. */
  private listHauls(layout: Layout, regions: Regions, box: Square, choices: Choices): void {
    const { now, after, plan, finder, stranding, deadlocks, puzzle } = this;
    plan.measure(layout.blocked);
    this.hotspots?.measure(layout);
    const without = regions.countWithout(box);
    const stranded = stranding.count(layout, plan.stage);
    for (let index = 0; index < finder.count; index++) {
      const stance = finder.ends[index];
      const to = stance >> 2;
      if (deadlocks.wouldLose(layout.blocked, stance)) continue;
      after.left = plan.leftWith(to);
      after.regions = without - 1 + finder.piecesAt(index);
      after.stranded =
        after.left === plan.left
          ? stranded + stranding.riskAt(to, plan.stage)
          : stranding.count(layout, Math.max(-1, plan.lastStage - after.left));
      after.bridges = finder.barriers.bridgesWith(to);
      after.hotspots = this.hotspots?.countWith(to) ?? 0;
      after.spread = now.spread - puzzle.depth[box] + puzzle.depth[to];
      const score = digit(digit(this.keyOf(after), after.bridges, 32), after.hotspots, 32);
      choices.add(box, stance, digit(score, this.tieOf(layout, index), TIES));
      this.advise(choices, box, to);
    }
    puzzle.budget.spend(finder.count * 8);
  }

  private advise(choices: Choices, from: Square, to: Square): void {
    const { now, after, focus } = this;
    if (after.regions < now.regions && after.left <= now.left) choices.advise(Advisor.Joiner);
    if (after.left < now.left) choices.advise(Advisor.Packer);
    if (after.left > now.left || after.regions > now.regions) return;
    if (after.bridges < now.bridges) choices.advise(Advisor.Unbridger);
    if (after.hotspots < now.hotspots) choices.advise(Advisor.Cooler);
    if (after.stranded < now.stranded) choices.advise(Advisor.Rescuer);
    if (this.focusSquare !== WALL && after.bridges <= now.bridges && focus.stepsTo(to) > focus.stepsTo(from)) {
      // The nearest box first, and then as far away as it will go.
      choices.advise(Advisor.Opener, focus.stepsTo(to) - this.puzzle.board.size * focus.stepsTo(from));
    }
  }

  private keyOf({ left, regions, stranded, bridges, hotspots }: Features): number {
    const trouble = 2 * regions + stranded + bridges + hotspots + Math.ceil(this.style.packingWorth * left);
    return digit(digit(trouble, left, 128), regions, 32);
  }

  private tieOf(layout: Layout, index: number): number {
    switch (this.style.tieBreak) {
      case 'far':
        return Math.max(0, TIES - 1 - this.after.spread);
      case 'short':
        return this.finder.lengths[index];
      case 'chance':
        return scramble(layout.hash ^ this.finder.ends[index] ^ this.style.seed) % TIES;
    }
  }
}
