import { NUGURI_SHEET } from '../games/nuguri/art/sheet';
import { SNAKE_SHEET } from '../games/snake/art';
import { SOKOBAN_SHEET } from '../games/sokoban/art/sheet';
import type { SpriteSheet } from './art';

export const SHEETS: Readonly<Record<string, SpriteSheet>> = {
  sokoban: SOKOBAN_SHEET,
  snake: SNAKE_SHEET,
  nuguri: NUGURI_SHEET,
};
