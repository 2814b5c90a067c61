import { Random } from '../../../../core/random';
import type { Puzzle } from './board/puzzle';
import { Regions } from './board/regions';
import { End } from './end';
import { FeatureSearch } from './features/feature-search';
import { Planner } from './features/planner';
import { drawStyle, type Style } from './features/style';
import { GreedySearch } from './greedy-search';
import { type Result, run } from './search';

/** The work of the first attempt, and how much more each gets than the one before. */
const FIRST_ATTEMPT = 2_000_000;
const GROWTH = 1.12;
const PLANNING_SHARE = 0.3;
/** On a board of this many squares the greedy searches get about as much work as the attempts; on a larger one, less. */
const EVEN_SIZE = 70;

/**
 * Finds any solution. It makes ever longer attempts with the feature search, each in a new style, and one in three
 * backwards. Between attempts, greedy searches from both ends carry on where they left off.
 */
export function findAny(puzzle: Puzzle): Result {
  const { budget, board } = puzzle;
  const start = new End(puzzle);
  if (isLostAlready(start)) return 'exhausted';
  const greedy = [0, 1].flatMap((roomWorth) => [start, start.opposite].map((end) => new GreedySearch(end, roomWorth)));
  const greedyShare = Math.min(2, 0.1 + (EVEN_SIZE / board.size) ** 2) / greedy.length;
  // Enough to place every box once, since each position means looking at every box on every square.
  const firstWork = Math.max(FIRST_ATTEMPT, 15 * puzzle.starts.length ** 2 * board.size);
  const reserve = budget.bytesLeft / 2;
  const random = new Random(1);
  for (let number = 0, work = firstWork; ; number++, work *= GROWTH) {
    const end = number % 3 === 1 ? start.opposite : start;
    let result = attempt(end, drawStyle(random), work);
    // The greedy searches never let go of memory, so they stop while there is still some for the attempts.
    for (const search of greedy) if (budget.bytesLeft > reserve) result ??= run(search, budget, work * greedyShare);
    if (result) return result;
  }
}

/** The searches test only round the box that has just moved, so the start gets a test of every box. */
function isLostAlready({ puzzle, layout, deadlocks }: End): boolean {
  const regions = new Regions(puzzle.board, puzzle.budget);
  regions.label(layout.blocked, puzzle.keeper);
  return puzzle.starts.some((box) => deadlocks.isLost(layout, regions, box));
}

function attempt(end: End, style: Style, work: number): Result | undefined {
  const { budget } = end.puzzle;
  const account = budget.account();
  const finish = budget.work + work;
  const plan = new Planner(end.puzzle, end.opposite.puzzle, style, account).plan(work * PLANNING_SHARE);
  const search = new FeatureSearch(end, plan, style, account);
  const result = run(search, budget, finish - budget.work);
  account.close();
  end.keepForNow(search.trail);
  return result;
}
