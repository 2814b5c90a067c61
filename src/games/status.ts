import type { Outcome } from '../core/game';

/** Outcomes as the JSON of Snake and Nuguri names them. */
export const STATUSES = { playing: 'playing', lost: 'dead', won: 'finished' } as const;

export type Status = (typeof STATUSES)[Outcome];
