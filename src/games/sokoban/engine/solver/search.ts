import type { Square } from './board/board';
import type { Budget } from './budget';

/** One box, pushed any number of times while the others stay put. */
export interface MacroMove {
  readonly from: Square;
  readonly to: Square;
  /** A square that the keeper can walk to afterwards. */
  readonly keeper: Square;
}

/** `exhausted` is a proof that there is no solution. */
export type SearchResult = readonly MacroMove[] | 'exhausted';

/** A search that can be run a little at a time, so that several can take turns. */
export interface SteppedSearch {
  /** Looks at one more position. Undefined until there is a result. */
  step(): SearchResult | undefined;
}

/** Steps a search until it has a result or has done this much more work. */
export function runSearch(search: SteppedSearch, budget: Budget, work: number): SearchResult | undefined {
  let result: SearchResult | undefined;
  for (const end = budget.work + work; !result && budget.work < end;) result = search.step();
  return result;
}
