import blessed from 'blessed';
import { printable } from '../core/text';
import type { Capabilities } from './capabilities';

const SYMBOLS = '─│╭╮╰╯├┤┬┴←↓↑→‹›★☆✓·…♥♡█';
const IN_ASCII = '-|++++++++<v^><>*.+-~*.#';
const SYMBOL = new RegExp(`[${SYMBOLS}]`, 'g');

/** Text of the game's own. It is spared the patterns below, which are slow to compile and to run. */
const ORDINARY = new RegExp(`^[ -~${SYMBOLS}]*$`);

const inAscii = (text: string): string => text.replace(SYMBOL, (symbol) => IN_ASCII[SYMBOLS.indexOf(symbol)]);

/** Text that fills a known number of cells, and that the terminal can show. */
export function displayable(text: string, { ascii, unicode }: Capabilities): string {
  if (ORDINARY.test(text)) return ascii ? inAscii(text) : text;
  const drawn = ascii ? inAscii(printable(text)) : printable(text);
  if (!unicode) return drawn.replace(/[^ -~]/gu, (character) => /^[a-z]/i.exec(character.normalize('NFD'))?.[0] ?? '?');
  // Terminals disagree on the width of emoji, and marks have none.
  return drawn.replace(/[\p{M}\u1160-\u11ff]/gu, '').replace(/[\p{Emoji_Presentation}\u{10000}-\u{10ffff}]/gu, '?');
}

/** blessed's own measure, because its output skips a cell by the same one. */
export function characterWidth(character: string): number {
  return character > '\u10ff' && !SYMBOLS.includes(character) && blessed.unicode.charWidth(character) === 2 ? 2 : 1;
}

export function widthOf(text: string): number {
  let width = 0;
  for (const character of text) width += characterWidth(character);
  return width;
}

function startOf(text: string, room: number): string {
  let end = 0;
  for (let used = 0; end < text.length && (used += characterWidth(text[end])) <= room;) end++;
  return text.slice(0, end);
}

export function crop(text: string, room: number, ellipsis: string): string {
  if (startOf(text, room) === text) return text;
  return room > 0 ? startOf(text, room - 1) + ellipsis : '';
}

/** Breaks at spaces where it can, as Chinese has none. */
export function wrap(text: string, room: number): string[] {
  const lines: string[] = [];
  for (let rest = text; ;) {
    const fitting = startOf(rest, Math.max(2, room));
    if (fitting === rest) return [...lines, rest];
    const space = rest.lastIndexOf(' ', fitting.length);
    let end = space > fitting.length / 2 ? space : fitting.length;
    // Chinese punctuation may not start a line.
    while (end > 1 && '，。、；：！？）”'.includes(rest[end])) end--;
    lines.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
}
