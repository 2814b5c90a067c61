import type { Widgets } from 'blessed';
import type { Capabilities } from './capabilities';
import { characterWidth, crop, displayable, widthOf } from './text';
import { basic, type Colour, type Role, type Theme, type ThemeName, THEMES } from './themes';

export interface Rect {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** A cell's colours and flags, packed as blessed keeps them. */
export type Style = number;

export const BOLD = 1 << 18;
export const INVERSE = 8 << 18;
const DEFAULT = 0x1ff;

/** What blessed keeps in the second cell of a wide character. */
const WIDE_TAIL = '\x03';

/**
 * Writes cells straight into blessed's screen, which is several times faster than its tags and never parses text. Only
 * lines that change are marked for output.
 */
export class Canvas {
  readonly theme: Theme;

  constructor(
    readonly screen: Widgets.Screen,
    readonly capabilities: Capabilities,
    readonly themeName: ThemeName,
  ) {
    this.theme = THEMES[themeName];
  }

  /** As blessed takes it in a widget's style: -1 is the terminal's own. */
  colour(colour: Colour): number {
    const { colours } = this.capabilities;
    return colours === 256 ? colour : colours === 16 ? basic(colour) : -1;
  }

  paint(foreground: Colour, background: Colour): Style {
    return ((this.colour(foreground) & DEFAULT) << 9) | (this.colour(background) & DEFAULT);
  }

  style(foreground: Role, background: Role = 'page'): Style {
    const isInverse = background === 'selection' && this.capabilities.colours === 0;
    return this.paint(this.theme[foreground], this.theme[background]) | (isInverse ? INVERSE : 0);
  }

  put(x: number, y: number, style: Style, character: string): void {
    // blessed paints before it reports a resize, so the cell may be gone.
    const line = this.screen.lines[y];
    const cell = line?.[x];
    if (!cell) return;
    // A blank has no foreground, and leaving it out saves output.
    if (character === ' ' && !(style & INVERSE)) style = (style & DEFAULT) | (DEFAULT << 9);
    if (cell[0] === style && cell[1] === character) return;
    // Covering half of a wide character removes the other half.
    if (cell[1] === WIDE_TAIL && character !== WIDE_TAIL) line[x - 1][1] = ' ';
    else if (line[x + 1]?.[1] === WIDE_TAIL) line[x + 1][1] = ' ';
    cell[0] = style;
    cell[1] = character;
    line.dirty = true;
  }

  fill({ left, top, width, height }: Rect, style: Style, character = ' '): void {
    const shown = this.show(character);
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.put(x, y, style, shown);
  }

  /** Text as this terminal will show it. */
  show(text: string): string {
    return displayable(text, this.capabilities);
  }

  measure(text: string): number {
    return widthOf(this.show(text));
  }

  /** Writes text, cropped to `room` columns, and returns the column after it. */
  text(x: number, y: number, text: string, style: Style, room = Infinity): number {
    for (const character of crop(this.show(text), room, this.show('…'))) {
      this.put(x++, y, style, character);
      if (characterWidth(character) === 2) this.put(x++, y, style, WIDE_TAIL);
    }
    return x;
  }

  centred({ left, width }: Rect, y: number, text: string, style: Style): void {
    this.text(left + Math.max(0, (width - this.measure(text)) >> 1), y, text, style, width);
  }

  /** Fills a line with a label on the left and a value on the right. The label gives way. */
  row(x: number, y: number, width: number, label: [string, Style], value: [string, Style]): void {
    const valueLeft = x + Math.max(0, width - this.measure(value[0]));
    const end = this.text(x, y, label[0], label[1], valueLeft - x - (value[0] ? 1 : 0));
    this.fill({ left: end, top: y, width: valueLeft - end, height: 1 }, label[1]);
    this.text(valueLeft, y, value[0], value[1], width);
  }

  /** A horizontal line with a title in it; `ends` are its first and last characters. */
  rule(x: number, y: number, width: number, ends: string, title = '', background: Role = 'page'): void {
    const border = this.style('border', background);
    let end = this.text(x, y, `${ends[0]}─`, border);
    if (title) end = this.text(end, y, ` ${title} `, this.style('accent', background) | BOLD, width - 3);
    this.fill({ left: end, top: y, width: x + width - 1 - end, height: 1 }, border, '─');
    this.text(x + width - 1, y, ends[1], border);
  }

  border({ left, top, width, height }: Rect, title = '', background: Role = 'page'): void {
    for (const x of [left, left + width - 1]) {
      this.fill({ left: x, top: top + 1, width: 1, height: height - 2 }, this.style('border', background), '│');
    }
    this.rule(left, top, width, '╭╮', title, background);
    this.rule(left, top + height - 1, width, '╰╯', '', background);
  }
}

export function contains({ left, top, width, height }: Rect, x: number, y: number): boolean {
  return x >= left && y >= top && x < left + width && y < top + height;
}
