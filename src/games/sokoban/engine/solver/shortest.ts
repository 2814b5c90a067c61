import type { Puzzle } from './board/puzzle';
import { type SearchResult, runSearch } from './search';
import { type Metric, ShortestSearch } from './shortest-search';

/** A few milliseconds. */
const BRIEF_TRY_WORK = 500_000;
const WORK_PER_TURN = 200_000;
/** How much more work goes to the search that has proved the higher bound. */
const LEADER_FACTOR = 4;

/** Searches from both ends by turns, since one way is often far easier than the other. Either result is a proof. */
export function findShortest(puzzle: Puzzle, metric: Metric): SearchResult {
  const { budget } = puzzle;
  const searches = [puzzle, puzzle.reversed()].map((way) => new ShortestSearch(way, metric));
  for (let turn = 0; ; turn ^= 1) {
    const leads = searches[turn].bound >= searches[turn ^ 1].bound;
    const result = runSearch(searches[turn], budget, leads ? WORK_PER_TURN * LEADER_FACTOR : WORK_PER_TURN);
    if (result) return result;
  }
}

/** An easy position may as well have a shortest solution. */
export function tryShortest(puzzle: Puzzle): SearchResult | undefined {
  return runSearch(new ShortestSearch(puzzle, 'pushes'), puzzle.budget, BRIEF_TRY_WORK);
}
