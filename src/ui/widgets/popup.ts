import type { Point, Size } from '../../core/grid';
import type { Overlay } from '../../shell/view';
import type { Rect } from '../layout';
import { borderedBox, type Element, setTitle, type WidgetContext } from './widget';

/** The elements of an overlay. They are built again whenever more than its selection changes. */
export interface Popup {
  readonly box: Element;
  showSelection?(overlay: Overlay): void;
  /** The index of the overlay's item at a point of the screen. */
  itemAt?(point: Point): number | undefined;
}

/** The part of an overlay that its popup is built from. */
export function withoutSelection(overlay: Overlay | undefined): object | undefined {
  if (overlay?.kind === 'dialog') return { ...overlay, selected: undefined };
  if (overlay?.kind !== 'rankings') return overlay;
  return { title: overlay.title, tables: overlay.tables.map((table) => ({ ...table, marked: undefined })) };
}

const PADDING = 2;

/** The columns that a popup's border and padding take. */
export const POPUP_EDGES = 2 * (PADDING + 1);

/** An empty popup for contents of the size `wanted`, in the middle of `room` or at its foot, and the size they get. */
export function popupBox(
  context: WidgetContext,
  room: Rect,
  title: string,
  wanted: Size,
  place: 'middle' | 'foot' = 'middle',
): { readonly box: Element; readonly inner: Size } {
  const blankRows = place === 'middle' && wanted.height + 4 <= room.height ? 1 : 0;
  const natural = Math.max(wanted.width, context.appearance.width(title) + 2) + POPUP_EDGES;
  // A sliver of the page on either side would look like a fault, so a popup that is nearly as wide covers it.
  const width = natural > room.width - 6 ? room.width : natural;
  const height = Math.min(room.height, wanted.height + 2 + 2 * blankRows);
  const left = room.left + ((room.width - width) >> 1);
  const top = room.top + (place === 'foot' ? room.height - height : (room.height - height) >> 1);
  const padding = { left: PADDING, right: PADDING, top: blankRows, bottom: blankRows };
  const box = borderedBox(context, { left, top, width, height }, 'dialog', padding);
  setTitle(context.appearance, box, title);
  return { box, inner: { width: width - POPUP_EDGES, height: height - 2 - 2 * blankRows } };
}
