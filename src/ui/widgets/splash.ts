import { art, type Art } from '../../shell/art';
import type { Splash } from '../../shell/view';
import { BOLD, type Canvas, type Rect } from '../canvas';
import { scaleFor } from '../scale';
import { dimmed } from '../themes';
import { BoardPainter } from './board-painter';
import { isDimmed } from './board-pane';
import type { Frame, Widget } from './widget';

/** The letters of the three games' names. */
const FONT: Readonly<Record<string, Art>> = {
  A: art('.##. #..# #### #..# #..#'),
  B: art('###. #..# ###. #..# ###.'),
  E: art('#### #... ###. #... ####'),
  G: art('.### #... #.## #..# .###'),
  I: art('### .#. .#. .#. ###'),
  K: art('#..# #.#. ##.. #.#. #..#'),
  N: art('#..# ##.# #.## #..# #..#'),
  O: art('.##. #..# #..# #..# .##.'),
  R: art('###. #..# ###. #.#. #..#'),
  S: art('.### #... .##. ...# ###.'),
  U: art('#..# #..# #..# #..# .##.'),
};

const LOGO_ROWS = 5;
const INPUT_WIDTH = 14;

function paintLogo(
  canvas: Canvas,
  { left, width }: Rect,
  top: number,
  logo: string,
  zoom: number,
  isDim: boolean,
): void {
  const { theme, capabilities } = canvas;
  for (let y = 0; y < LOGO_ROWS * zoom; y++) {
    const dots = [...logo].map((letter) => FONT[letter][Math.floor(y / zoom)]).join('.');
    const bright = y < 3 * zoom ? theme.logo : theme.logoShade;
    const colour = isDim ? dimmed(bright, theme) : bright;
    // Painting the background too closes the gaps that some fonts leave between blocks.
    const style = canvas.paint(colour, capabilities.ascii ? theme.page : colour);
    const start = left + ((width - dots.length * 2 * zoom) >> 1);
    [...dots].forEach((dot, x) => {
      if (dot === '#')
        canvas.fill({ left: start + x * 2 * zoom, top: top + y, width: 2 * zoom, height: 1 }, style, '█');
    });
  }
}

/** Text being typed, with a cursor after it. The end stays in view. */
export function paintInput(canvas: Canvas, { left, top, width }: Rect, value: string, isOffer = false): void {
  let shown = canvas.show(value);
  while (canvas.measure(shown) > width - 3) shown = shown.slice(1);
  canvas.fill({ left, top, width, height: 1 }, canvas.paint(canvas.theme.plain, canvas.theme.field));
  const style = canvas.paint(isOffer ? canvas.theme.muted : canvas.theme.plain, canvas.theme.field);
  canvas.put(
    canvas.text(left + 1, top, shown, style | BOLD),
    top,
    canvas.paint(canvas.theme.accent, canvas.theme.field) | BOLD,
    '_',
  );
}

function paintPrompt(canvas: Canvas, { left, width }: Rect, top: number, input: NonNullable<Splash['input']>): void {
  const start = left + ((width - canvas.measure(input.label) - 2 - INPUT_WIDTH) >> 1);
  const end = canvas.text(start, top, input.label, canvas.style('accent') | BOLD);
  paintInput(canvas, { left: end + 2, top, width: INPUT_WIDTH, height: 1 }, input.value, input.isOffer);
}

/** A title screen: a large name, a small scene and a few lines. */
export class SplashPane implements Widget {
  private readonly painter = new BoardPainter();

  paint({ canvas, view, layout: { frame } }: Frame): void {
    const { splash } = view.page;
    if (!splash) return;
    const { logo, scene, lines, input } = splash;
    const isDim = isDimmed(view);
    const zoom = frame.width >= 140 && frame.height >= 38 ? 2 : 1;
    const textRows = lines.length + (input ? 2 : 0);
    const room = { width: frame.width - 2, height: frame.height - LOGO_ROWS * zoom - textRows - 2 };
    const scale = scaleFor({ scene, whole: true }, room, canvas.capabilities, 'auto');
    const sceneRows = Math.min(room.height, Math.ceil(scene.height * scale.rows));
    let top = frame.top + ((room.height - sceneRows) >> 1);

    canvas.fill(frame, canvas.style('plain'));
    paintLogo(canvas, frame, top, logo, zoom, isDim);
    top += LOGO_ROWS * zoom + 1;
    this.painter.paint(canvas, { left: 1, top, width: room.width, height: sceneRows }, { scene }, scale, {
      isDim,
      isFresh: true,
    });
    top += sceneRows + 1;
    for (const { text, tone = 'muted' } of isDim ? [] : lines) canvas.centred(frame, top++, text, canvas.style(tone));
    if (input && !isDim) paintPrompt(canvas, frame, top + 1, input);
  }
}
