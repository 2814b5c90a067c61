import type { Size } from '../../core/grid';
import type { Canvas, Rect } from '../canvas';

/** Draws an empty popup round contents of `size`, in the middle of `room` or at its foot, and gives their place. */
export function openPopup(
  canvas: Canvas,
  room: Rect,
  size: Size,
  title: string,
  place: 'middle' | 'foot' = 'middle',
): Rect {
  const padding = place === 'middle' && size.height + 4 <= room.height ? 1 : 0;
  const wanted = Math.max(size.width, canvas.measure(title) + 2) + 6;
  // A sliver of the frame on either side would look like a fault.
  const width = wanted > room.width - 6 ? room.width : wanted;
  const height = Math.min(room.height, size.height + 2 + 2 * padding);
  const left = room.left + ((room.width - width) >> 1);
  const top = room.top + (place === 'foot' ? room.height - height : (room.height - height) >> 1);
  canvas.fill({ left, top, width, height }, canvas.style('plain', 'dialog'));
  canvas.border({ left, top, width, height }, title, 'dialog');
  return { left: left + 3, top: top + 1 + padding, width: width - 6, height: height - 2 - 2 * padding };
}
