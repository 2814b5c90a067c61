import type { Direction } from '../../core/grid';
import { bind, type Binding, keymap } from '../../shell/keys/keymap';
import { BACK, EXIT_COURSE, HELP, MENU } from '../../shell/keys/shared';
import type { Settings } from '../../shell/settings';

type KeyLayout = Settings['keys'];

/** The course gives the two layouts different letters for these. */
export const LETTERS = {
  vi: { moves: 'hjkl', save: 's', giveUp: 'x', help: ['d', '?'] },
  wasd: { moves: 'aswd', save: 'v', giveUp: 'k', help: ['?'] },
} as const;

export function moveKeys(layout: KeyLayout): Binding<Direction>[] {
  return (['left', 'down', 'up', 'right'] as const).map((direction, index) =>
    bind(direction, `${LETTERS[layout].moves[index]} ${direction}`, (t) => t.sokoban.keys.move, 'usual'),
  );
}

export function perLayout<T>(make: (layout: KeyLayout) => T): Readonly<Record<KeyLayout, T>> {
  return { vi: make('vi'), wasd: make('wasd') };
}

export const CLASSIC_KEYS = perLayout((layout) =>
  keymap(
    (t) => t.sokoban.classicTitle,
    [
      ...moveKeys(layout),
      bind('undo', 'u', (t) => t.sokoban.keys.undoClassic, 'usual'),
      bind('restart', 'r', (t) => t.sokoban.keys.restart, 'usual'),
      bind('save', LETTERS[layout].save, (t) => t.sokoban.keys.save, 'usual'),
      bind('load', 'f', (t) => t.sokoban.keys.load, 'usual'),
      bind('top', 't', (t) => t.sokoban.keys.top, 'usual'),
      bind('newGame', 'n', (t) => t.sokoban.keys.newGame, 'usual'),
      bind('bringBack', 'z', (t) => t.sokoban.keys.bringBack),
      bind('giveUp', LETTERS[layout].giveUp, (t) => t.sokoban.keys.giveUp, 'usual'),
      { ...HELP, keys: LETTERS[layout].help },
      { ...EXIT_COURSE, keys: ['e', 'q'], hint: 'essential' },
      MENU,
    ],
    (t) => t.sokoban.about,
  ),
);

export const GIVE_UP_KEYS = keymap(
  (t) => t.sokoban.giveUpTitle,
  [
    bind('restart', 'r', (t) => t.sokoban.keys.restart, 'usual'),
    bind('pass', 'p', (t) => t.sokoban.keys.pass, 'usual'),
    BACK,
    { ...HELP, hint: undefined },
    { ...EXIT_COURSE, hint: undefined },
  ],
);

export const CONTINUE_KEYS = keymap(
  (t) => t.sokoban.continueTitle,
  [
    bind('continue', 'enter y c', (t) => t.sokoban.keys.continue, 'usual'),
    bind('back', 'n escape', (t) => t.sokoban.keys.startAfresh, 'usual'),
    { ...HELP, hint: undefined },
    EXIT_COURSE,
  ],
);

export const TOP_KEYS = keymap(
  (t) => t.sokoban.topTitle,
  [bind('accept', 'enter', (t) => t.sokoban.keys.show, 'usual'), BACK],
);

export const SOLVED_KEYS = keymap(
  (t) => t.sokoban.solvedTitle,
  [
    bind('proceed', 'enter space', (t) => t.sokoban.keys.proceed, 'usual'),
    bind('watch', 'p', (t) => t.common.keys.watch, 'usual'),
    HELP,
    EXIT_COURSE,
    MENU,
  ],
);
