import { CLEAR, type Sprite, type SpriteSheet } from '../shell/art';
import { type Canvas, INVERSE, type Style } from './canvas';
import { basicInk, type Colour, dimmed } from './themes';

export interface TextTile {
  readonly text: string;
  readonly style: Style;
}

/** Joins the names of the tiles in a cell, bottom first. */
export const OVER = '+';

/** Turns stacks of tiles into pixels or characters, for one sheet in one theme, and remembers them. */
export class Tiles {
  private readonly pixelTiles = new Map<number, Map<string, Uint8Array>>();
  private readonly textTiles = new Map<string, TextTile>();

  constructor(
    readonly canvas: Canvas,
    readonly sheet: SpriteSheet,
    readonly isDim: boolean,
  ) {}

  /** `size` x `size` colours, row by row. */
  pixels(stack: string, size: number): Uint8Array {
    let ofSize = this.pixelTiles.get(size);
    if (!ofSize) this.pixelTiles.set(size, (ofSize = new Map()));
    let pixels = ofSize.get(stack);
    if (!pixels) {
      ofSize.set(stack, (pixels = new Uint8Array(size * size).fill(this.colour('page'))));
      for (const sprite of this.spritesOf(stack)) this.stamp(pixels, size, sprite);
    }
    return pixels;
  }

  text(stack: string): TextTile {
    let tile = this.textTiles.get(stack);
    if (!tile) this.textTiles.set(stack, (tile = this.compose(this.spritesOf(stack))));
    return tile;
  }

  private stamp(pixels: Uint8Array, size: number, { art = {}, dot }: Sprite): void {
    const side = Math.max(
      ...Object.keys(art)
        .map(Number)
        .filter((drawn) => size % drawn === 0),
    );
    if (!art[side]) return void (dot && pixels.fill(this.colour(dot)));
    for (let index = 0; index < pixels.length; index++) {
      const ink = art[side][Math.floor((index / size / size) * side)][Math.floor(((index % size) / size) * side)];
      if (ink !== '.') pixels[index] = this.colour(this.sheet.inks[ink]);
    }
  }

  private compose(sprites: readonly Sprite[]): TextTile {
    const { ascii, colours } = this.canvas.capabilities;
    let [text, foreground, background, isInverse] = ['  ', 'page', 'page', false];
    for (const sprite of sprites) {
      const own = (ascii ? undefined : colours > 0 ? sprite.glyph : sprite.plain) ?? sprite.ascii ?? text;
      text = [0, 1].map((index) => (own[index] === CLEAR ? text[index] : own[index])).join('');
      foreground = sprite.foreground ?? foreground;
      background = sprite.background ?? background;
      isInverse ||= sprite.inverse === true && colours === 0;
    }
    const ground = this.colour(background);
    const ink = colours === 16 ? basicInk(this.colour(foreground), ground) : this.colour(foreground);
    return { text, style: this.canvas.paint(ink, ground) | (isInverse ? INVERSE : 0) };
  }

  private spritesOf(stack: string): Sprite[] {
    const names = stack.split(OVER);
    return names.map((name) => ({ ...this.sheet.sprites[name], ...this.sheet.sprites[name].on?.[names[0]] }));
  }

  private colour(role: string): Colour {
    const { theme, themeName } = this.canvas;
    const colour = role === 'page' ? theme.page : this.sheet.colours[themeName][role];
    return this.isDim ? dimmed(colour, theme) : colour;
  }
}
