import type { GameId } from '../../core/game';
import type { Sheet } from './sheet';
import { SOKOBAN_SHEET } from './sokoban';

export const SHEETS: Readonly<Record<GameId, Sheet>> = {
  sokoban: SOKOBAN_SHEET,
  snake: SOKOBAN_SHEET,
  nuguri: SOKOBAN_SHEET,
};
