import blessed, { type Widgets } from 'blessed';
import type { Pointer } from '../../shell/mode';
import type { View } from '../../shell/view';
import type { Canvas } from '../canvas';
import type { Layout } from '../layout';

/** What every widget paints from. */
export interface Frame {
  readonly canvas: Canvas;
  readonly view: View;
  readonly layout: Layout;
  /** The screen was cleared, so nothing painted before is still there. */
  readonly isFresh: boolean;
}

/** What a click landed on: a cell, a row, or the hint of a key. */
export type Target = Pick<Pointer, 'cell' | 'item'> & { readonly key?: string };

/** A part of the screen. It holds no game state and takes no keys. */
export interface Widget {
  paint(frame: Frame): void;
  hit?(x: number, y: number): Target | undefined;
}

/** Puts a widget in blessed's tree, over those mounted before it. blessed then paints it with the screen. */
export function mount(screen: Widgets.Screen, widget: Widget, frame: () => Frame | undefined): void {
  Object.assign(blessed.box({ screen, parent: screen }), {
    render(): void {
      const current = frame();
      if (current) widget.paint(current);
    },
  });
}

/** Makes a test of whether a widget's data has changed since it was last painted. */
export function staleness(): (frame: Frame, data: unknown) => boolean {
  let painted = '';
  return ({ isFresh }, data) => {
    const previous = painted;
    painted = JSON.stringify(data) ?? '';
    return isFresh || painted !== previous;
  };
}
