import type { Puzzle } from './board/puzzle';
import { type Result, run } from './search';
import { type Metric, ShortestSearch } from './shortest-search';

/** A few milliseconds. */
const BRIEF_TRY = 500_000;
const TURN = 200_000;
/** How much more work goes to the search that has proved the higher bound. */
const LEAD = 4;

/** Searches from both ends by turns, since one way is often far easier than the other. Either result is a proof. */
export function findShortest(puzzle: Puzzle, metric: Metric): Result {
  const { budget } = puzzle;
  const searches = [puzzle, puzzle.reversed()].map((way) => new ShortestSearch(way, metric));
  for (let turn = 0; ; turn ^= 1) {
    const leads = searches[turn].bound >= searches[turn ^ 1].bound;
    const result = run(searches[turn], budget, leads ? TURN * LEAD : TURN);
    if (result) return result;
  }
}

/** An easy position may as well have a shortest solution. */
export function tryShortest(puzzle: Puzzle): Result | undefined {
  return run(new ShortestSearch(puzzle, 'pushes'), puzzle.budget, BRIEF_TRY);
}
