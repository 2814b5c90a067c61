import type { Outcome } from '../../../core/game';
import type { Snake } from './first-snake';
import type { GatePair } from './gates';
import type { Item } from './items';
import type { Counts } from './mission';
import type { Stage } from './stage';

export type Cause = 'wall' | 'body' | 'reversal' | 'short';

export interface State extends Snake {
  readonly stage: Stage;
  readonly tick: number;
  readonly outcome: Outcome;
  /** Why the game was lost. */
  readonly cause: Cause | null;
  readonly counts: Counts;
  readonly items: readonly Item[];
  readonly gates: GatePair | undefined;
  /** The state of the random number generator. */
  readonly random: number;
}

export function pointsOf({ stage, counts }: State): number {
  return 100 + 50 * (stage.number - 1) + 10 * counts.growth + 10 * counts.gates - 5 * counts.poison;
}
