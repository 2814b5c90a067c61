import type { KeyHint } from '../../shell/view';
import { BOLD, contains, type Rect } from '../canvas';
import { type Frame, staleness, type Target, type Widget } from './widget';

/** The keys that the status bar has no room for, at the foot of the side panel. */
export class SpareKeys implements Widget {
  private readonly isStale = staleness();
  private hints: readonly KeyHint[] = [];
  private rect: Rect | undefined;

  paint(frame: Frame): void {
    const { canvas, view, layout } = frame;
    const rect = (this.rect = layout.spare?.rect);
    const hints = (this.hints = view.spare.hints.slice(0, rect?.height));
    if (!this.isStale(frame, hints) || !rect) return;
    const left = rect.left + (rect.width > 20 ? 2 : 1);
    const labelLeft = left + Math.max(...hints.map(({ keys }) => canvas.measure(keys))) + 1;
    canvas.fill(rect, canvas.style('plain'));
    hints.forEach(({ keys, label }, row) => {
      canvas.text(left, rect.top + row, keys, canvas.style('accent') | BOLD);
      canvas.text(labelLeft, rect.top + row, label, canvas.style('muted'), rect.left + rect.width - labelLeft);
    });
  }

  hit(x: number, y: number): Target | undefined {
    const key = this.rect && contains(this.rect, x, y) ? this.hints[y - this.rect.top].press : undefined;
    return key === undefined ? undefined : { key };
  }
}
