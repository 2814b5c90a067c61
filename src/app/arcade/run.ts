import type { Table } from '../standings';
import type { Line } from '../view';

/** How a stage ended. `ending` is the last stage cleared. */
export interface Verdict {
  readonly kind: 'cleared' | 'lost' | 'ending';
  readonly lines: readonly Line[];
}

/** A real-time game from stage to stage, with its recording and results. The full screen and a script both drive one. */
export interface Run<Input extends string = string> {
  readonly tickMs: number;
  /** Undefined while the stage is being played. */
  readonly verdict: Verdict | undefined;
  /** One tick. A result goes on its leaderboard at once. */
  step(input: Input): void;
  /** After a verdict: the next stage, or a new game. */
  proceed(): void;
  tables(): Table[];
}
