import type { Widgets } from 'blessed';
import Box from 'blessed/lib/widgets/box';
import type { Point } from '../../core/grid';
import type { Pointer } from '../../shell/mode';
import type { View } from '../../shell/view';
import type { Appearance } from '../appearance';
import type { LayoutContext, Pane } from '../layout';
import type { Role } from '../themes';

export type Element = Widgets.BlessedElement;

/** What a click landed on: a cell of the board, a row, or the hint of a key. */
export type ClickTarget = Pick<Pointer, 'cell' | 'item'> & { readonly key?: string };

/** A few blessed elements that show one part of the view. It holds no game state and takes no keys. */
export interface Widget {
  /** Puts the view into its elements, and returns those that must be rendered again. */
  update(view: View): readonly Element[];
  targetAt?(point: Point): ClickTarget | undefined;
}

/** How far the board and the list are scrolled. It outlasts their elements, so that a new layout does not move them. */
export interface ScrollPositions {
  board?: Point;
  list: number;
}

/** What widgets are built with. */
export interface WidgetContext extends LayoutContext {
  readonly screen: Widgets.Screen;
  readonly appearance: Appearance;
  readonly scroll: ScrollPositions;
}

/** A celebration leaves the page bright. */
export const isDimmed = ({ overlay }: View): boolean =>
  overlay !== undefined && !(overlay.kind === 'dialog' && overlay.festive);

/** Makes a function that says whether its argument differs from that of the call before. The first always does. */
export function changeDetector(): (data: unknown) => boolean {
  let last: string | undefined;
  return (data) => {
    const previous = last;
    last = JSON.stringify(data ?? null);
    return last !== previous;
  };
}

/** Whether the element was over this cell when it was last rendered. */
export function covers({ lpos }: Element, { x, y }: Point): boolean {
  return lpos !== undefined && x >= lpos.xi && x < lpos.xl && y >= lpos.yi && y < lpos.yl;
}

/** The index of the list's item at this cell. */
export function itemAt(list: Widgets.ListElement, point: Point): number | undefined {
  const index = list.items.findIndex((item) => covers(item, point));
  return index < 0 ? undefined : index;
}

/** blessed's list always has a selected item, which it highlights only while it is interactive. */
export function highlight(list: Widgets.ListElement, index: number | undefined): void {
  list.interactive = index !== undefined && index >= 0 && index < list.items.length;
  list.select(index ?? 0);
}

export function destroyChildren(parent: Widgets.Node): void {
  for (const child of [...parent.children]) child.destroy();
}

/** A box on the screen, with a line round it and its title in that line. */
export function borderedBox(
  { screen, appearance }: WidgetContext,
  { title, rect }: Pane,
  background: Role = 'page',
  padding: Widgets.Padding = {},
): Element {
  // blessed would wrap a label that is too long onto the row below.
  const titleRoom = rect.width - 5 - (padding.right ?? 0);
  const style = appearance.style('plain', background);
  return new Box({
    parent: screen,
    ...rect,
    padding,
    border: 'line',
    label: title && ` ${appearance.bold(title, 'accent', titleRoom)} `,
    style: { ...style, label: style, border: appearance.style('border', background) },
  });
}

/** The content of a field that is being typed in: the end of `value`, and a cursor. An offered value is muted. */
function fieldContent(appearance: Appearance, value: string, width: number, isOffer: boolean): string {
  let end = appearance.shown(value).slice(-width);
  while (appearance.width(end) > width - 3) end = end.slice(1);
  return ` ${appearance.bold(end, isOffer ? 'muted' : 'plain')}${appearance.bold('_')}`;
}

/** A box that shows typed text. blessed's own textbox would take the keys for itself. */
export function inputField(
  appearance: Appearance,
  place: { parent: Element; left: number; top: number; width: number },
  { value, isOffer = false }: { value: string; isOffer?: boolean },
): Element {
  const content = fieldContent(appearance, value, place.width, isOffer);
  return new Box({ ...place, height: 1, content, wrap: false, style: appearance.style('plain', 'field') });
}
