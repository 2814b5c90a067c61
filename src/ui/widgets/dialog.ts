import { BOLD, contains, type Rect } from '../canvas';
import { wrap } from '../text';
import { openPopup } from './popup';
import { paintInput } from './splash';
import type { Frame, Target, Widget } from './widget';

const WIDEST_TEXT = 60;
const INPUT_WIDTH = 46;

/** Menus, questions, prompts and results. */
export class DialogBox implements Widget {
  private items: Rect | undefined;

  paint({ canvas, view, layout }: Frame): void {
    this.items = undefined;
    if (view.overlay?.kind !== 'dialog') return;
    const { title, input, items = [], selected, festive } = view.overlay;
    const room = festive ? { ...layout.pane, height: layout.pane.height + 1 } : layout.frame;
    const lines = (view.overlay.lines ?? []).flatMap(({ text, tone }) =>
      wrap(canvas.show(text), Math.min(WIDEST_TEXT, room.width - 6)).map((part) => ({ text: part, tone })),
    );
    const widest = (texts: readonly (string | undefined)[]): number =>
      Math.max(0, ...texts.map((text = '') => canvas.measure(text)));
    const keyWidth = widest(items.map(({ key }) => key && `${key}  `));
    const itemWidth =
      keyWidth + widest(items.map(({ label }) => label)) + widest(items.map(({ value }) => value && `   ${value}`));
    const width = Math.max(24, itemWidth, widest(lines.map(({ text }) => text)), input === undefined ? 0 : INPUT_WIDTH);
    const blocks = [lines.length, Number(input !== undefined), items.length].filter((rows) => rows > 0);
    const height = blocks.reduce((sum, rows) => sum + rows + 1, -1);
    const rect = openPopup(canvas, room, { width, height }, title, festive ? 'foot' : 'middle');

    let top = rect.top;
    for (const { text, tone = 'plain' } of lines) {
      if (festive) canvas.centred(rect, top++, text, canvas.style(tone, 'dialog'));
      else canvas.text(rect.left, top++, text, canvas.style(tone, 'dialog'));
    }
    if (lines.length > 0) top++;
    if (input !== undefined) {
      paintInput(canvas, { ...rect, top }, input);
      top += 2;
    }
    this.items = { ...rect, top, height: items.length };
    items.forEach(({ key = '', label, value = '', tone = 'plain' }, index) => {
      const chosen = index === selected ? canvas.style('onSelection', 'selection') : undefined;
      const style = chosen ?? canvas.style(tone, 'dialog');
      canvas.fill({ left: rect.left - 1, top: top + index, width: rect.width + 2, height: 1 }, style);
      canvas.text(rect.left, top + index, key, (chosen ?? canvas.style('accent', 'dialog')) | BOLD);
      const valueStyle = chosen ?? canvas.style('muted', 'dialog');
      canvas.row(rect.left + keyWidth, top + index, rect.width - keyWidth, [label, style], [value, valueStyle]);
    });
  }

  hit(x: number, y: number): Target | undefined {
    return this.items && contains(this.items, x, y) ? { item: y - this.items.top } : undefined;
  }
}
