import type { Size } from '../core/grid';
import { TOP } from '../core/rankings';
import { SHEETS } from '../shell/sheets';
import type { View } from '../shell/view';
import type { Rect } from './canvas';
import type { Capabilities } from './capabilities';
import { fits, type Scale, scaleFor } from './scale';

/** What the game is made for, and asks for. */
export const NEEDED: Size = { width: 80, height: 24 };

/** Two rows fewer still work, which leaves room for a multiplexer's status line. */
export const isLargeEnough = ({ width, height }: Size): boolean => width >= NEEDED.width && height >= NEEDED.height - 2;

/** A titled part of the side panel; the rectangle is its contents. */
export interface Section {
  readonly title: string;
  readonly rect: Rect;
}

export interface Layout {
  readonly window: Rect;
  /** Everything between the header and the status bar. */
  readonly frame: Rect;
  /** Where the board, or the charts, go. */
  readonly pane: Rect;
  readonly list?: Rect;
  readonly side?: Rect;
  /** One for each of the page's panels that fits. */
  readonly panels: readonly Section[];
  readonly leaderboard?: Section;
  readonly spare?: Section;
}

const SIDE = { narrow: 15, usual: 23, wide: 27 };

/** The side panel gives up its extra width for larger tiles, and narrows when that lets the whole board be seen. */
function sideWidth({ page, settings }: View, inner: Rect, capabilities: Capabilities): number {
  const usual = inner.width >= 130 ? SIDE.wide : SIDE.usual;
  const { board } = page;
  if (!board || page.list || board.whole) return usual;
  const needed = SHEETS[board.scene.game].mustFit ? { width: board.scene.width, height: 1 } : board.scene;
  const roomBy = (side: number): Size => ({ width: inner.width - side - 1, height: inner.height });
  const scaleBy = (side: number): Scale => scaleFor(board, roomBy(side), capabilities, settings.tiles);
  const scale = scaleBy(usual);
  if (scaleBy(SIDE.usual).columns > scale.columns) return SIDE.usual;
  if (fits(scale, needed, roomBy(usual))) return usual;
  return fits(scaleBy(SIDE.narrow), needed, roomBy(SIDE.narrow)) ? SIDE.narrow : usual;
}

/** Panels from the top, then the leaderboard, then the spare keys. The lowest gives up rows first. */
function divideSide({ page, spare }: View, side: Rect): Pick<Layout, 'panels' | 'leaderboard' | 'spare'> {
  let top = side.top;
  const take = (title: string, wanted: number): Section[] => {
    const height = Math.min(wanted, side.top + side.height - top);
    const rect = { ...side, top, height };
    top += height + 1;
    return height > 0 ? [{ title, rect }] : [];
  };
  const panels = (page.panels ?? []).flatMap(({ title, rows }) => take(title, rows.length));
  const leaderboard = page.leaderboard && take(page.leaderboard.title, TOP)[0];
  return { panels, leaderboard, spare: take(spare.title, spare.hints.length)[0] };
}

export function layOut(view: View, { width, height }: Size, capabilities: Capabilities): Layout {
  const { page } = view;
  const window = { left: 0, top: 0, width, height };
  const frame = { left: 0, top: 1, width, height: height - 3 };
  if (page.splash) return { window, frame, pane: frame, panels: [] };
  const inner = { left: 1, top: 2, width: width - 2, height: height - 5 };
  const across = page.panels || page.leaderboard ? sideWidth(view, inner, capabilities) : undefined;
  const side = across === undefined ? undefined : { ...inner, left: width - 1 - across, width: across };
  const main = { ...inner, width: side ? side.left - 2 : inner.width };
  const sections = side ? divideSide(view, side) : { panels: [] };
  if (!page.list) return { window, frame, pane: main, side, ...sections };
  const list = { ...main, width: Math.min(44, Math.max(29, Math.floor(main.width / 3))) };
  const pane = { ...main, left: list.left + list.width + 1, width: main.width - list.width - 1 };
  return { window, frame, pane, list, side, ...sections };
}
