import { Duplex, PassThrough } from 'node:stream';
import blessed, { type Widgets } from 'blessed';
import type { Size } from '../core/grid';

export interface BlessedScreen {
  readonly screen: Widgets.Screen;
  /** Clears the screen. */
  resize(size: Size): void;
}

/** Drops what blessed sends to no purpose: saving the hidden cursor, and a move to the margin before a move right. */
function shorten(output: string): string {
  return output
    .split('\x1b')
    .filter((part, index) => index === 0 || (part !== '7' && part !== '8'))
    .join('\x1b')
    .replace(/\[(\d+);1H\p{Cc}\[(\d+)C/gu, (_, row: string, columns: string) => `[${row};${Number(columns) + 1}H`);
}

/** A blessed screen that only draws: it is given no input, and hears of resizes from us. */
export function openScreen(size: Size, write: (output: string) => void): BlessedScreen {
  const sink = new Duplex({
    read: () => undefined,
    decodeStrings: false,
    write(output: string, _, done): void {
      write(shorten(output));
      done();
    },
  });
  const output = Object.assign(sink, { columns: size.width, rows: size.height, isTTY: true });
  // blessed cannot read the terminfo of ncurses 6, so it uses its own copy of xterm's.
  blessed.Tput.ipaths.length = 0;
  // Inside tmux it would stop to run `tmux -V`.
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const screen = blessed.screen({
    input: new PassThrough(),
    output,
    terminal: 'xterm-256color',
    fullUnicode: true,
    forceUnicode: true,
  });
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  // Otherwise borders arrive as letters.
  screen.tput.brokenACS = true;
  return {
    screen,
    resize({ width, height }): void {
      Object.assign(output, { columns: width, rows: height });
      Object.assign(screen.program, { cols: width, rows: height });
      // Entering set a scrolling region of the old height.
      screen.program.csr(0, height - 1);
      screen.alloc();
    },
  };
}
