import type { Puzzle } from './board/puzzle';
import { Regions } from './board/regions';
import type { Budget } from './budget';
import { Chance } from './chance';
import { attempt } from './features/attempt';
import { SearchStrategy } from './features/strategy';
import { GreedySearch } from './greedy-search';
import { runSearch, type SearchResult, type SteppedSearch } from './search';
import { SearchContext } from './search-context';

/** The work of the first attempt, and how much more each gets than the one before. */
const FIRST_ATTEMPT: f64 = 1_000_000;
const GROWTH = 1.15;
/** For every other member of a team, so that two make attempts as long as one thread would in twice the time. */
const FAST_GROWTH = 1.3;

/** It fixes the order of the strategies, the same for every level. docs/solver.md says how it was chosen. */
const FIRST_SEED = 4;
/** A level has long ways if its boxes start, on average, this many pushes or more from the nearest goal. */
const LONG_WAY: f64 = 5;

/** On a board of this many squares the greedy searches get about as much work as the attempts; on larger ones, less. */
const EVEN_SIZE: f64 = 62;
/** How much the keeper's room counts in each pair of greedy searches. They are used in this order. */
const REACH_WEIGHTS: f64[] = [0, 0.5, 0.2, 1, 0.1, 2];
/** What a greedy search charges for a position that is not novel, in pushes. */
const STALE_COST: f64 = 8;
/** Of the memory, for the meeting table of each direction. */
const MEETING_SHARE = 0.125;

/**
 * Finds any solution, by sharing the work among several searches. Each step is a longer attempt with the feature search,
 * with a new strategy, and from the two ends by turns. Between attempts, greedy searches from both ends carry on where
 * they left off. The members of a team make different choices.
 */
export class Portfolio implements SteppedSearch {
  readonly forward: SearchContext;
  private readonly chance: Chance;
  private readonly attemptBudget: Budget;
  private readonly reserve: f64;
  private readonly hasLongWays: boolean;
  private greedy: GreedySearch[] = [];
  private greedyPairs: i32 = 0;
  private attempts: i32 = 0;
  private work: f64;
  private growth: f64;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly member: i32,
    private readonly teamSize: i32,
  ) {
    const boxes: f64 = puzzle.starts.length;
    this.forward = SearchContext.of(puzzle, puzzle.budget.bytesLeft * MEETING_SHARE);
    this.chance = new Chance(FIRST_SEED + member);
    this.attemptBudget = puzzle.budget.subBudget();
    this.reserve = puzzle.budget.bytesLeft / 4;
    this.growth = member % 2 === 0 ? GROWTH : FAST_GROWTH;
    this.hasLongWays = meanDepth(puzzle) >= LONG_WAY;
    // Enough to place every box once, since each position means looking at every box on every square.
    this.work = Math.max(FIRST_ATTEMPT, 6 * boxes * boxes * puzzle.board.size);
  }

  step(): SearchResult | null {
    const forward = this.forward;
    const budget = this.puzzle.budget;
    if (this.attempts === 0 && isLostAlready(forward)) return [];
    if (budget.bytesLeft < this.reserve) this.endGreedy();
    forward.deadlocks.prepareFor(budget.work + this.work);
    forward.opposite.deadlocks.prepareFor(budget.work + this.work);
    const context = this.attempts++ % 2 === 0 ? forward : forward.opposite;
    const strategy = new SearchStrategy(this.chance, this.hasLongWays);
    const result = attempt(context, strategy, this.attemptBudget, this.work);
    this.attemptBudget.release();
    this.work *= this.growth;
    const evenness = EVEN_SIZE / this.puzzle.board.size;
    const greedyShare = Math.min(2.0, 0.08 + evenness * evenness * evenness);
    return result ? result : this.runGreedy(this.work * greedyShare);
  }

  /** After a step has run out of memory. False if there is no smaller step to take. */
  recover(): boolean {
    this.attemptBudget.release();
    this.endGreedy();
    // Longer attempts would not fit either.
    this.work /= 2;
    this.growth = 1;
    return this.work * 2 > FIRST_ATTEMPT;
  }

  private runGreedy(work: f64): SearchResult | null {
    while (this.greedy.length < (this.teamSize === 1 ? 4 : 2)) {
      const weight = REACH_WEIGHTS[(this.greedyPairs++ * this.teamSize + this.member) % REACH_WEIGHTS.length];
      this.greedy.push(new GreedySearch(this.forward, weight, STALE_COST));
      this.greedy.push(new GreedySearch(this.forward.opposite, weight, STALE_COST));
    }
    let result: SearchResult | null = null;
    for (let index = 0; !result && index < this.greedy.length; index++)
      result = runSearch(this.greedy[index], this.puzzle.budget, work / this.greedy.length);
    return result;
  }

  /** Those that take their place rank positions differently, and keep the deadlocks that have been learned. */
  private endGreedy(): void {
    for (let index = 0; index < this.greedy.length; index++) this.greedy[index].end();
    this.greedy = [];
  }
}

function meanDepth(puzzle: Puzzle): f64 {
  let total: f64 = 0;
  for (let index = 0; index < puzzle.starts.length; index++) total += puzzle.depth[puzzle.starts[index]];
  return total / puzzle.starts.length;
}

/** The searches test only round the box that has just moved, so the start gets a test of every box. */
function isLostAlready(context: SearchContext): boolean {
  const puzzle = context.puzzle;
  const regions = new Regions(puzzle.board, puzzle.budget);
  regions.label(context.boxSet.blocked, puzzle.keeper);
  for (let index = 0; index < puzzle.starts.length; index++)
    if (context.deadlocks.isLost(context.boxSet, regions, puzzle.starts[index])) return true;
  return false;
}
