import { contains, type Rect } from '../canvas';
import { follow } from './camera';
import type { Frame, Target, Widget } from './widget';

export class ListPane implements Widget {
  private first = 0;
  private rows: Rect | undefined;

  paint({ canvas, view, layout }: Frame): void {
    const { list } = view.page;
    const rect = layout.list;
    this.rows = undefined;
    if (!list || !rect) return;
    const seen = Math.min(rect.height, list.count);
    this.first = follow(this.first, list.selected, seen, list.count, false);
    this.rows = { ...rect, height: seen };
    for (let offset = 0; offset < rect.height; offset++) {
      const index = this.first + offset;
      const { label = '', value = '', tone = 'plain' } = list.rows[index - list.first] ?? {};
      const selected =
        index === list.selected && index < list.count ? canvas.style('onSelection', 'selection') : undefined;
      const labelStyle = selected ?? canvas.style(tone === 'good' ? 'plain' : tone);
      canvas.row(
        rect.left,
        rect.top + offset,
        rect.width,
        [` ${label}`, labelStyle],
        [`${value} `, selected ?? canvas.style(tone)],
      );
    }
  }

  hit(x: number, y: number): Target | undefined {
    return this.rows && contains(this.rows, x, y) ? { item: this.first + y - this.rows.top } : undefined;
  }
}
