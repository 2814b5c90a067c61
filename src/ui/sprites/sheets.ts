import type { GameId } from '../../core/game';
import { NUGURI_SHEET } from './nuguri';
import type { Sheet } from './sheet';
import { SNAKE_SHEET } from './snake';
import { SOKOBAN_SHEET } from './sokoban';

export const SHEETS: Readonly<Record<GameId, Sheet>> = {
  sokoban: SOKOBAN_SHEET,
  snake: SNAKE_SHEET,
  nuguri: NUGURI_SHEET,
};
