import type { Scene } from '../../../core/game';
import { type Art, CLEAR, mapArt, mirrored, recoloured, type Sprite, type SpriteSheet, STAR } from '../../../shell/art';
import { draftScene, type Tile } from '../engine/scene';
import * as ART from './pixels';

const DARK = {
  brick: 103,
  brickLight: 146,
  mortar: 60,
  floor: 236,
  floorMark: 237,
  goal: 80,
  wood: 172,
  woodLight: 215,
  woodDark: 94,
  home: 35,
  homeLight: 78,
  homeDark: 22,
  shine: 231,
  cap: 33,
  hair: 94,
  skin: 223,
  eye: 16,
  shirt: 231,
  trousers: 33,
  mark: 231,
  choice: 213,
  ghost: 243,
  danger: 196,
};

type Role = keyof typeof DARK;

function keeper(glyph: string, art: Readonly<Record<number, Art>>): Sprite<Role> {
  // He hides the goal that he stands on, so he wears its colour.
  const onGoal: Sprite<Role> = { ascii: '@:', background: 'goal', foreground: 'eye', art: recoloured(art, 't', 'g') };
  return { ascii: '@@', glyph, foreground: 'shirt', background: 'cap', dot: 'shirt', art, on: { goal: onGoal } };
}

export const SOKOBAN_SHEET: SpriteSheet<Tile, Role> = {
  sizes: [16, 12, 8, 6, 4],
  colours: {
    dark: DARK,
    light: {
      ...DARK,
      floor: 254,
      floorMark: 253,
      goal: 31,
      shirt: 17,
      skin: 216,
      mark: 16,
      choice: 127,
      ghost: 248,
    },
    colorblind: {
      ...DARK,
      brick: 245,
      mortar: 240,
      brickLight: 249,
      goal: 117,
      home: 32,
      homeLight: 117,
      homeDark: 18,
      wood: 178,
      woodLight: 222,
      cap: 170,
      trousers: 170,
      danger: 160,
    },
  },
  inks: {
    w: 'brick',
    W: 'brickLight',
    m: 'mortar',
    f: 'floor',
    F: 'floorMark',
    g: 'goal',
    b: 'wood',
    B: 'woodLight',
    d: 'woodDark',
    h: 'home',
    H: 'homeLight',
    k: 'homeDark',
    S: 'shine',
    c: 'cap',
    a: 'hair',
    s: 'skin',
    e: 'eye',
    t: 'shirt',
    p: 'trousers',
    x: 'mark',
    o: 'choice',
    z: 'ghost',
    '!': 'danger',
  },
  sprites: {
    outside: { ascii: '  ', background: 'page', dot: 'page' },
    floor: { ascii: '  ', background: 'floor', dot: 'floor', art: ART.FLOOR },
    wall: {
      ascii: '##',
      glyph: '┴┬',
      plain: '██',
      foreground: 'mortar',
      background: 'brick',
      dot: 'mortar',
      art: ART.WALL,
    },
    goal: { ascii: '::', glyph: '()', foreground: 'goal', background: 'floor', dot: 'goal', art: ART.GOAL },
    box: { ascii: '[]', foreground: 'woodDark', background: 'woodLight', dot: 'wood', art: ART.BOX },
    'box-home': {
      ascii: '{}',
      foreground: 'homeDark',
      background: 'homeLight',
      dot: 'homeLight',
      art: ART.BOX_HOME,
    },
    'keeper-down': keeper('••', ART.KEEPER_DOWN),
    'keeper-up': keeper("''", ART.KEEPER_UP),
    'keeper-right': keeper(' •', ART.KEEPER_RIGHT),
    'keeper-left': keeper('• ', mapArt(ART.KEEPER_RIGHT, mirrored)),
    cursor: { background: 'mark', foreground: 'brick', inverse: true, dot: 'mark', art: ART.CORNERS },
    selected: {
      ascii: '><',
      background: 'choice',
      foreground: 'floor',
      dot: 'choice',
      art: recoloured(ART.FRAME, 'x', 'o'),
    },
    reachable: {
      ascii: `+${CLEAR}`,
      glyph: `•${CLEAR}`,
      foreground: 'choice',
      dot: 'choice',
      art: recoloured(ART.SPOT, 'x', 'o'),
    },
    hint: {
      ascii: '??',
      background: 'choice',
      foreground: 'floor',
      dot: 'choice',
      art: recoloured(ART.FRAME, 'x', 'o'),
    },
    target: { ascii: '<>', foreground: 'choice', dot: 'choice', art: recoloured(ART.CORNERS, 'x', 'o') },
    'box-dead': {
      ascii: 'XX',
      background: 'danger',
      foreground: 'mark',
      dot: 'danger',
      art: recoloured(ART.CROSS, 'x', '!'),
    },
    warning: { ascii: `${CLEAR}!`, foreground: 'danger', dot: 'danger', art: recoloured(ART.CORNERS, 'x', '!') },
    ghost: {
      ascii: 'oo',
      glyph: '░░',
      foreground: 'ghost',
      dot: 'ghost',
      art: recoloured(ART.KEEPER_DOWN, 'cstp', 'zzzz'),
    },
    sparkle: { ascii: '**', foreground: 'mark', dot: 'mark', art: STAR },
  },
};

const YARD = draftScene(['###########', '#* @$  . *#', '###########']);

/** The picture on the title screen: the keeper about to push a box. */
export const TITLE_SCENE: Scene = {
  ...YARD,
  figures: YARD.figures.map((one) => (one.cell === YARD.focus ? { ...one, tile: 'keeper-right' } : one)),
};
