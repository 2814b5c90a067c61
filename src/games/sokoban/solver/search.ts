import type { Square, Stance } from './board';

/** One box, pushed any number of times while the others stay put. */
export interface Haul {
  readonly from: Square;
  readonly to: Stance;
}

/** `exhausted` is a proof that there is no solution. */
export type Result = readonly Haul[] | 'exhausted';

/** A search that can be run a little at a time, so that several can take turns. */
export interface Search {
  /** Looks at one more position. Undefined until there is a result. */
  step(): Result | undefined;
}
