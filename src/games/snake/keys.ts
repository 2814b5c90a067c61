import { keyTable } from '../../shell/keys/keymap';
import { HELP, MENU } from '../../shell/keys/shared';
import { PAUSE, QUIT, RANKINGS } from '../../shell/real-time/keys';
import { messages } from './text';

const { bind, keymap } = keyTable(messages);

export const STAGE_DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

export const SNAKE_OPENING_KEYS = keymap(
  (t) => t.snake.opening,
  [
    ...STAGE_DIGITS.map((digit) => bind(digit, digit === '1' ? '1 enter' : digit, (t) => t.snake.keys.stage, 'usual')),
    bind('slower', 'left h', (t) => t.snake.keys.speed, 'usual'),
    bind('faster', 'right l', (t) => t.snake.keys.speed, 'usual'),
    bind('endless', 'e', (t) => t.snake.keys.endless, 'usual'),
    RANKINGS,
    HELP,
    QUIT,
    MENU,
  ],
  (t) => t.snake.about,
);

export const SNAKE_KEYS = keymap(
  (t) => t.snake.name,
  [
    bind('left', 'left a h', (t) => t.snake.keys.turn, 'usual'),
    bind('down', 'down s j', (t) => t.snake.keys.turn, 'usual'),
    bind('up', 'up w k', (t) => t.snake.keys.turn, 'usual'),
    bind('right', 'right d l', (t) => t.snake.keys.turn, 'usual'),
    bind('go', 'space enter', (t) => t.snake.keys.go),
    PAUSE,
    RANKINGS,
    HELP,
    QUIT,
    MENU,
  ],
  (t) => t.snake.about,
);
