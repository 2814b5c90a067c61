import type { Square, Stance } from '../board/board';
import { Regions } from '../board/regions';
import type { Budget } from '../budget';
import type { End } from '../end';
import type { Result, Search } from '../search';
import { NONE } from '../tables/position-table';
import { OWN_FIELDS, Trail } from '../tables/trail';
import { Agenda } from './agenda';
import { Choices } from './choices';
import { Guide } from './guide';
import type { Plan } from './plan';
import type { Style } from './style';

/** How many patterns a position has been checked against, or LOST. */
const CHECKED = OWN_FIELDS;
const LOST = -1;

/**
 * Feature space search (FESS; Shoham and Schaeffer, 2020) over whole hauls. It drops only positions proved lost, so
 * running out of them proves that there is no solution.
 */
export class FeatureSearch implements Search {
  readonly trail: Trail;
  private readonly guide: Guide;
  private readonly agenda: Agenda;
  private readonly choices: Choices;
  private readonly regions: Regions;

  /** The trail has an account of its own, because it may be kept after the search has gone. */
  constructor(
    private readonly end: End,
    plan: Plan,
    style: Style,
    account: Budget,
  ) {
    const { puzzle, layout, deadlocks } = end;
    this.trail = new Trail(puzzle, layout, 1, account.account());
    this.guide = new Guide(puzzle, plan, style, deadlocks, style.countsHotspots ? end.hotspots : undefined);
    this.agenda = new Agenda(style.keepsCell, account);
    this.choices = new Choices(account);
    this.regions = new Regions(puzzle.board, puzzle.budget);
    for (const keeper of end.reset()) {
      this.trail.addRoot(this.regions.label(layout.blocked, keeper));
      this.agenda.file(NONE, this.guide.list(layout, this.regions, this.choices), this.choices);
    }
  }

  step(): Result | undefined {
    const { agenda, trail } = this;
    const { layout, deadlocks } = this.end;
    const parent = agenda.take();
    if (parent === NONE) return 'exhausted';
    const checked = trail.get(parent, CHECKED);
    if (checked === LOST) return undefined;
    const keeper = trail.load(parent);
    const isLost = deadlocks.isJammed(layout, keeper, checked);
    trail.set(parent, CHECKED, isLost ? LOST : deadlocks.patterns.count);
    if (isLost) return undefined;
    if (agenda.needsRefill(parent)) {
      this.regions.label(layout.blocked, keeper);
      this.guide.list(layout, this.regions, this.choices);
      agenda.refill(parent, this.choices);
    }
    layout.move(agenda.from, agenda.to >> 2);
    return this.enter(parent, agenda.from, agenda.to);
  }

  private enter(parent: number, from: Square, to: Stance): Result | undefined {
    const { trail, regions, choices } = this;
    const { puzzle, layout, deadlocks } = this.end;
    const keeper = regions.label(layout.blocked, puzzle.board.next[to]);
    if (trail.find(keeper) !== NONE || deadlocks.isLost(layout, regions, to >> 2)) return undefined;
    const position = trail.insert(keeper);
    trail.link(position, parent, from, to);
    trail.set(position, CHECKED, trail.get(parent, CHECKED));
    puzzle.budget.countPosition();
    const solution = this.end.finish(trail, position, regions);
    if (!solution) this.agenda.file(parent, this.guide.list(layout, regions, choices), choices);
    return solution;
  }
}
