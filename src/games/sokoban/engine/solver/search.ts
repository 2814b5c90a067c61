import type { Square } from './board/board';
import type { Budget } from './budget';

/** One box, pushed any number of times while the others stay put. */
export interface Haul {
  readonly from: Square;
  readonly to: Square;
  /** A square that the keeper can walk to afterwards. */
  readonly keeper: Square;
}

/** `exhausted` is a proof that there is no solution. */
export type Result = readonly Haul[] | 'exhausted';

/** A search that can be run a little at a time, so that several can take turns. */
export interface Search {
  /** Looks at one more position. Undefined until there is a result. */
  step(): Result | undefined;
}

/** Steps a search until it has a result or has done this much more work. */
export function run(search: Search, budget: Budget, work: number): Result | undefined {
  let result: Result | undefined;
  for (const end = budget.work + work; !result && budget.work < end;) result = search.step();
  return result;
}
