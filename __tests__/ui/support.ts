import { EventEmitter } from 'node:events';
import { Unicode11Addon } from '@xterm/addon-unicode11';
import { Terminal as Xterm } from '@xterm/headless';
import type { View } from '../../src/shell/view';
import { Terminal } from '../../src/ui/terminal';
import { describeColours } from '../support/colours';
import { COLOUR, FakeClock, SMALL } from '../support/screen';
import { fakeStreams } from '../support/streams';

const INKS = { ink: 200 };
const SHEET = {
  sprites: { floor: { ascii: '..', foreground: 'ink' }, player: { ascii: '@@', foreground: 'ink' } },
  inks: {},
  colours: { dark: INKS, light: INKS, colorblind: INKS },
  sizes: [],
};

/** A board of 4x2 cells, in a game that the widgets have never heard of. */
export const sceneWithPlayerAt = (cell: number) => ({
  game: 'toy',
  width: 4,
  height: 2,
  ground: Array(8).fill('floor'),
  figures: [{ cell, tile: 'player' }],
  focus: cell,
});

const EMPTY = {
  page: { title: 'TOY' },
  greeting: '',
  hints: [],
  spare: { title: 'More', hints: [] },
  settings: { theme: 'dark', tiles: 'auto' },
  wantsReleases: false,
};

/** A Terminal on a controller that shows whatever view the test gives it, and records what it is sent. */
export async function showView(view: Partial<View>, { size = SMALL, capabilities = COLOUR as object } = {}) {
  const clock = new FakeClock();
  const controller = Object.assign(new EventEmitter(), {
    ports: { clock },
    t: { common: { tooSmall: (has, needs) => `${has} is not ${needs}` } },
    hasQuit: false,
    view: () => ({ ...EMPTY, ...view }),
    sheetOf: () => SHEET,
    setVisible: () => undefined,
    press: jest.fn(),
    point: jest.fn(),
  });
  const streams = fakeStreams(size);
  const terminal = new Terminal(controller, capabilities, streams, () => undefined);
  const xterm = new Xterm({ cols: size.width, rows: size.height, allowProposedApi: true });
  xterm.loadAddon(new Unicode11Addon());
  xterm.unicode.activeVersion = '11';

  /** Gives what was sent to the terminal. */
  const settle = async () => {
    await Promise.resolve();
    const sent = streams.output.take();
    await new Promise<void>((resolve) => xterm.write(sent, resolve));
    return sent;
  };
  const lines = () =>
    Array.from({ length: xterm.rows }, (_, y) => xterm.buffer.active.getLine(y).translateToString(true).trimEnd());
  const clickAt = (x: number, y: number) => {
    controller.point.mockClear();
    controller.press.mockClear();
    streams.input.emit('data', `\x1b[<0;${x + 1};${y + 1}M`);
    const { cell, item } = controller.point.mock.calls[0]?.[0] ?? {};
    return { cell, item, key: controller.press.mock.calls[0]?.[0] };
  };
  terminal.open();
  return {
    firstOutput: await settle(),
    clock,
    controller,
    streams,
    terminal,
    settle,
    lines,
    text: () => lines().join('\n'),
    screen: () => `${lines().join('\n')}\n${describeColours(xterm)}`,
    change(change: Partial<View>) {
      view = { ...view, ...change };
      controller.emit('changed');
      return settle();
    },
    /** Gives the cell, item or key that the controller was told of. */
    clickAt,
    click(text: string) {
      const y = lines().findIndex((line) => line.includes(text));
      return clickAt(lines()[y].indexOf(text), y);
    },
  };
}
