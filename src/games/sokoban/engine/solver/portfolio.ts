import { Random } from '../../../../core/random';
import type { Puzzle } from './board/puzzle';
import { Regions } from './board/regions';
import { FeatureSearch } from './features/feature-search';
import { PackingPlanner } from './features/packing-planner';
import { randomStrategy, type SearchStrategy } from './features/strategy';
import { GreedySearch } from './greedy-search';
import { runSearch, SearchContext, type SearchResult } from './search';

/** The work of the first attempt, and how much more each gets than the one before. */
const FIRST_ATTEMPT = 2_000_000;
const GROWTH = 1.12;
const PLANNING_SHARE = 0.3;
/** On a board of this many squares the greedy searches get about as much work as the attempts; on larger ones, less. */
const EVEN_SIZE = 70;

/**
 * Finds any solution, by sharing the work among several searches. It makes ever longer attempts with the feature
 * search, each with a new strategy, and one in three backwards. Between attempts, greedy searches from both ends carry
 * on where they left off.
 */
export function findAny(puzzle: Puzzle): SearchResult {
  const { budget, board } = puzzle;
  const forward = new SearchContext(puzzle);
  if (isLostAlready(forward)) return 'exhausted';
  const greedy = [0, 1].flatMap((reachWeight) =>
    [forward, forward.opposite].map((context) => new GreedySearch(context, reachWeight)),
  );
  const greedyShare = Math.min(2, 0.1 + (EVEN_SIZE / board.size) ** 2) / greedy.length;
  // Enough to place every box once, since each position means looking at every box on every square.
  const firstWork = Math.max(FIRST_ATTEMPT, 15 * puzzle.starts.length ** 2 * board.size);
  const reserve = budget.bytesLeft / 2;
  const random = new Random(1);
  for (let number = 0, work = firstWork; ; number++, work *= GROWTH) {
    const context = number % 3 === 1 ? forward.opposite : forward;
    let result = attempt(context, randomStrategy(random), work);
    // The greedy searches never let go of memory, so they stop while there is still some for the attempts.
    for (const search of greedy)
      if (budget.bytesLeft > reserve) result ??= runSearch(search, budget, work * greedyShare);
    if (result) return result;
  }
}

/** The searches test only round the box that has just moved, so the start gets a test of every box. */
function isLostAlready({ puzzle, boxSet, deadlocks }: SearchContext): boolean {
  const regions = new Regions(puzzle.board, puzzle.budget);
  regions.label(boxSet.blocked, puzzle.keeper);
  return puzzle.starts.some((box) => deadlocks.isLost(boxSet, regions, box));
}

function attempt(context: SearchContext, strategy: SearchStrategy, work: number): SearchResult | undefined {
  const { budget } = context.puzzle;
  const attemptBudget = budget.subBudget();
  const workLimit = budget.work + work;
  const planner = new PackingPlanner(context.puzzle, context.opposite.puzzle, strategy, attemptBudget);
  const packing = planner.findOrder(work * PLANNING_SHARE);
  const search = new FeatureSearch(context, packing, strategy, attemptBudget);
  const result = runSearch(search, budget, workLimit - budget.work);
  attemptBudget.release();
  context.keepTemporarily(search.tree);
  return result;
}
