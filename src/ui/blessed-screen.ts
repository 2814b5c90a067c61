import blessed, { type Widgets } from 'blessed';
import type { Size } from '../core/grid';

export interface BlessedScreen {
  readonly screen: Widgets.Screen;
  /** Clears the screen. */
  resize(size: Size): void;
}

const nothing = (): string => '';

/**
 * All that blessed needs of a terminal, in xterm's words, which every terminal in use understands. blessed cannot read
 * the terminfo of ncurses 6, and compiling its own copy would take a fifth of start-up.
 */
const SEQUENCES = {
  smcup: () => '\x1b[?1049h',
  rmcup: () => '\x1b[?1049l',
  civis: () => '\x1b[?25l',
  cnorm: () => '\x1b[?25h',
  clear: () => '\x1b[H\x1b[2J',
  cup: (row: number, column: number) => `\x1b[${row + 1};${column + 1}H`,
  cuf: (columns: number) => `\x1b[${columns}C`,
  // Nothing scrolls, the cursor stays hidden, and the keypad should type digits.
  csr: nothing,
  sc: nothing,
  rc: nothing,
  keypad_xmit: nothing,
  keypad_local: nothing,
} satisfies Record<string, (...parameters: number[]) => string>;

const TERMINFO = {
  ...SEQUENCES,
  colors: 256,
  unicode: true,
  bools: {},
  numbers: {},
  strings: { parm_right_cursor: true },
};

Object.assign(blessed.program.prototype, {
  setupTput(this: { _write(text: string): void }): void {
    const writers = Object.entries(SEQUENCES).map(([name, spell]) => [
      name,
      (first: number, second: number) => this._write(spell(first, second)),
    ]);
    Object.assign(this, { tput: TERMINFO, put: Object.fromEntries(writers) });
  },
  // Keys and resizes come through the Terminal.
  listen: nothing,
  _newHandler: nothing,
});

// For each line or block that it draws, blessed would look up an environment variable.
const { charWidth } = blessed.unicode;
blessed.unicode.charWidth = (character, index) =>
  character.length === 1 && ((character >= ' ' && character <= '~') || (character >= '─' && character <= '▟'))
    ? 1
    : charWidth(character, index);

/** blessed moves to the margin before it moves right. */
function shorten(output: string): string {
  return output.replace(/;1H[^ -~]\[(\d+)C/g, (_, columns: string) => `;${Number(columns) + 1}H`);
}

/** A blessed screen that only draws. */
export function openScreen(size: Size, write: (output: string) => void): BlessedScreen {
  const output = {
    columns: size.width,
    rows: size.height,
    writable: true,
    write: (text: string) => write(shorten(text)),
  };
  // Inside tmux it would stop to run `tmux -V`.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const options: object = { input: {}, output, fullUnicode: true };
  const screen = blessed.screen(options);
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return {
    screen,
    resize({ width, height }): void {
      if (screen.renders === 0 && width === screen.cols && height === screen.rows) return;
      Object.assign(screen.program, { cols: width, rows: height });
      screen.alloc();
    },
  };
}
