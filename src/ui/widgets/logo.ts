import Box from 'blessed/lib/widgets/box';
import { art, type Art } from '../../shell/art';
import type { Appearance } from '../appearance';
import { LOGO_ROWS, type Rect } from '../layout';
import { dimmed } from '../themes';
import type { Element } from './widget';

/** Each character is five rows of dots. */
const FONT: Readonly<Record<string, string | undefined>> = {
  A: '.##. #..# #### #..# #..#',
  B: '###. #..# ###. #..# ###.',
  C: '.### #... #... #... .###',
  D: '###. #..# #..# #..# ###.',
  E: '#### #... ###. #... ####',
  F: '#### #... ###. #... #...',
  G: '.### #... #.## #..# .###',
  H: '#..# #..# #### #..# #..#',
  I: '### .#. .#. .#. ###',
  J: '...# ...# ...# #..# .##.',
  K: '#..# #.#. ##.. #.#. #..#',
  L: '#... #... #... #... ####',
  M: '#...# ##.## #.#.# #...# #...#',
  N: '#..# ##.# #.## #..# #..#',
  O: '.##. #..# #..# #..# .##.',
  P: '###. #..# ###. #... #...',
  Q: '.##. #..# #..# #.#. .#.#',
  R: '###. #..# ###. #.#. #..#',
  S: '.### #... .##. ...# ###.',
  T: '##### ..#.. ..#.. ..#.. ..#..',
  U: '#..# #..# #..# #..# .##.',
  V: '#...# #...# #...# .#.#. ..#..',
  W: '#...# #...# #.#.# ##.## #...#',
  X: '#...# .#.#. ..#.. .#.#. #...#',
  Y: '#...# .#.#. ..#.. ..#.. ..#..',
  Z: '#### ...# .##. #... ####',
  ' ': '.. .. .. .. ..',
};

/** The rows below these are in the darker colour. */
const BRIGHT_ROWS = 3;

/** Undefined if the font lacks one of the characters. */
function dotsOf(name: string): Art | undefined {
  const letters = [...name].map((letter) => FONT[letter]);
  if (!letters.every((letter) => letter !== undefined)) return undefined;
  const drawings = letters.map(art);
  return Array.from({ length: LOGO_ROWS }, (_, y) => drawings.map((rows) => rows[y]).join('.'));
}

function logoLines(appearance: Appearance, dots: Art, dotWidth: number, zoom: number, isDim: boolean): string[] {
  const { theme, capabilities } = appearance;
  const block = appearance.shown('█');
  return dots.flatMap((row, y) => {
    const bright = y < BRIGHT_ROWS ? theme.logo : theme.logoShade;
    const colour = isDim ? dimmed(bright, theme) : bright;
    // The same colour behind the blocks closes the gaps that some fonts leave between them.
    const background = capabilities.ascii ? theme.page : colour;
    const line = row.replace(/#+|\.+/g, (run) =>
      run[0] === '#'
        ? appearance.inColours(block.repeat(run.length * dotWidth), colour, background)
        : ' '.repeat(run.length * dotWidth),
    );
    return new Array<string>(zoom).fill(line);
  });
}

/** A name in large letters. They narrow for a long name, and one that still cannot be drawn is written as text. */
export function addLogo(
  appearance: Appearance,
  place: Rect & { parent: Element },
  name: string,
  zoom: number,
  isDim: boolean,
): Element {
  const dots = dotsOf(name);
  const dotWidth = dots ? Math.min(2 * zoom, Math.floor(place.width / dots[0].length)) : 0;
  const content =
    dots && dotWidth > 0
      ? logoLines(appearance, dots, dotWidth, zoom, isDim).join('\n')
      : '\n'.repeat(place.height >> 1) + appearance.bold(name, 'logo', place.width);
  return new Box({ ...place, content, align: 'center', wrap: false, style: appearance.style() });
}
