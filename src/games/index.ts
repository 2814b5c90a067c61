import type { GameList } from '../shell/game-definition';
import { nuguri } from './nuguri';
import { snake } from './snake';
import { sokoban } from './sokoban';

/** Every game, in the order of the menu. */
export const GAMES: GameList = [sokoban, snake, nuguri];
