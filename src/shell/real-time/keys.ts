import { bind, keymap, type Keymap } from '../keys/keymap';
import { BACK, HELP, MENU } from '../keys/shared';
import type { Messages } from '../text/catalogue';

/** A real-time game has nothing to save: a result is written the moment that it is reached. */
const EXIT = bind('exit', 'q', (t) => t.arcade.keys.exit, 'essential');
const PAUSE = bind('pause', 'p', (t) => t.arcade.keys.pause, 'usual');
const TOP = bind('top', 't', (t) => t.arcade.keys.top, 'usual');

const STAGE_DIGITS = ['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

export const SNAKE_OPENING_KEYS = keymap(
  (t) => t.arcade.snake.opening,
  [
    ...STAGE_DIGITS.map((digit) =>
      bind(digit, digit === '1' ? '1 enter' : digit, (t) => t.arcade.snake.keys.stage, 'usual'),
    ),
    bind('slower', 'left h', (t) => t.arcade.snake.keys.speed, 'usual'),
    bind('faster', 'right l', (t) => t.arcade.snake.keys.speed, 'usual'),
    bind('endless', 'e', (t) => t.arcade.snake.keys.endless, 'usual'),
    TOP,
    HELP,
    EXIT,
    MENU,
  ],
  (t) => t.arcade.snake.about,
);

export const SNAKE_KEYS = keymap(
  (t) => t.arcade.snake.name,
  [
    bind('left', 'left a h', (t) => t.arcade.snake.keys.turn, 'usual'),
    bind('down', 'down s j', (t) => t.arcade.snake.keys.turn, 'usual'),
    bind('up', 'up w k', (t) => t.arcade.snake.keys.turn, 'usual'),
    bind('right', 'right d l', (t) => t.arcade.snake.keys.turn, 'usual'),
    bind('go', 'space enter', (t) => t.arcade.snake.keys.go),
    PAUSE,
    TOP,
    HELP,
    EXIT,
    MENU,
  ],
  (t) => t.arcade.snake.about,
);

export const NUGURI_OPENING_KEYS = keymap(
  (t) => t.arcade.nuguri.opening,
  [
    bind('play', 'p', (t) => t.arcade.nuguri.keys.play, 'usual'),
    HELP,
    EXIT,
    { ...BACK, label: (t) => t.arcade.keys.leave },
  ],
  (t) => t.arcade.nuguri.about,
);

export const NUGURI_KEYS = keymap(
  (t) => t.arcade.nuguri.name,
  [
    bind('left', 'left a', (t) => t.arcade.nuguri.keys.run, 'usual'),
    bind('right', 'right d', (t) => t.arcade.nuguri.keys.run, 'usual'),
    bind('up', 'up w', (t) => t.arcade.nuguri.keys.climb, 'usual'),
    bind('down', 'down s', (t) => t.arcade.nuguri.keys.climb, 'usual'),
    bind('jump', 'space', (t) => t.arcade.nuguri.keys.jump, 'usual'),
    PAUSE,
    bind('ghost', 'g', (t) => t.arcade.nuguri.keys.ghost, 'usual'),
    TOP,
    HELP,
    EXIT,
    MENU,
  ],
  (t) => t.arcade.nuguri.about,
);

type Answer = 'proceed' | 'leave' | 'help' | 'exit' | 'menu';

/** Only the two answers are hinted, since a question lists its hinted keys. */
function verdictKeys(title: (t: Messages) => string, yes: 'next' | 'again'): Keymap<Answer> {
  return keymap<Answer>(title, [
    bind('proceed', 'y', (t) => t.arcade.keys[yes], 'usual'),
    bind('leave', 'n', (t) => t.arcade.keys.leave, 'usual'),
    ...[HELP, EXIT, MENU].map((binding) => ({ ...binding, hint: undefined })),
  ]);
}

export const CLEARED_KEYS = verdictKeys((t) => t.arcade.cleared, 'next');
export const LOST_KEYS = verdictKeys((t) => t.arcade.lost, 'again');
export const ENDING_KEYS = verdictKeys((t) => t.arcade.ending, 'again');
