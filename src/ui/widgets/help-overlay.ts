import { BOLD } from '../canvas';
import { wrap } from '../text';
import { openPopup } from './popup';
import type { Frame, Widget } from './widget';

const GUTTER = 2;

/** The keys of the screen below, in as few columns as fit. */
export class HelpOverlay implements Widget {
  paint({ canvas, view, layout: { frame } }: Frame): void {
    if (view.overlay?.kind !== 'help') return;
    const { title, about, keys } = view.overlay;
    const count = keys.length + 6 > frame.height ? 2 : 1;
    const rows = Math.ceil(keys.length / count);
    const columns = Array.from({ length: count }, (_, column) => {
      const entries = keys.slice(column * rows, (column + 1) * rows);
      const keyWidth = Math.max(...entries.map((entry) => canvas.measure(entry.keys))) + (count > 1 ? 1 : 2);
      return { entries, keyWidth, width: keyWidth + Math.max(...entries.map(({ label }) => canvas.measure(label))) };
    });
    const natural = columns.reduce((sum, column) => sum + column.width + GUTTER, -GUTTER);
    const width = Math.min(frame.width - 6, Math.max(natural, Math.min(56, canvas.measure(about))));
    const introduction = about
      ? [...wrap(canvas.show(about), width), ''].slice(0, Math.max(0, frame.height - 2 - rows))
      : [];
    const rect = openPopup(canvas, frame, { width, height: introduction.length + rows }, title);

    introduction.forEach((line, index) =>
      canvas.text(rect.left, rect.top + index, line, canvas.style('muted', 'dialog')),
    );
    let left = rect.left;
    for (const { entries, keyWidth, width: columnWidth } of columns) {
      entries.forEach((entry, index) => {
        const y = rect.top + introduction.length + index;
        const room = rect.left + rect.width + 1 - left - keyWidth;
        canvas.text(left, y, entry.keys, canvas.style('accent', 'dialog') | BOLD);
        canvas.text(left + keyWidth, y, entry.label, canvas.style('plain', 'dialog'), room);
      });
      left += columnWidth + GUTTER;
    }
  }
}
