import type { GameList } from '../shell/game-definition';
import type { Language } from '../shell/text/languages';
import { nuguri } from './nuguri';
import { snake } from './snake';
import { sokoban } from './sokoban';

/** Every game, in the order of the menu. */
export const GAMES: GameList = [sokoban, snake, nuguri];

/** The first line of `--help`. */
export const ABOUT: Readonly<Record<Language, string>> = {
  en: 'Sokoban in the terminal, with Snake and Nuguri beside it.',
  ko: '터미널에서 즐기는 소코반. 스네이크와 너구리도 함께 들어 있습니다.',
  zh: '终端里的推箱子，另附贪吃蛇和小浣熊。',
};
