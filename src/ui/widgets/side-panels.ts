import type { Frame, Widget } from './widget';

/** Counts, missions and other facts beside the board. */
export class SidePanels implements Widget {
  /** By line of the screen. A clock changes one row on every tick, and the others need not be painted with it. */
  private readonly painted = new Map<number, string>();

  paint({ canvas, view, layout, isFresh }: Frame): void {
    const { panels = [] } = view.page;
    if (isFresh) this.painted.clear();
    layout.panels.forEach(({ rect }, index) => {
      const margin = rect.width > 20 ? 2 : 1;
      panels[index].rows.slice(0, rect.height).forEach(({ label, value = '', tone }, offset) => {
        const text = `${label}\n${value}\n${tone}`;
        if (this.painted.get(rect.top + offset) === text) return;
        this.painted.set(rect.top + offset, text);
        const labelStyle = canvas.style(value ? 'muted' : (tone ?? 'plain'));
        const valueStyle = canvas.style(tone ?? 'plain');
        canvas.row(
          rect.left + margin,
          rect.top + offset,
          rect.width - 2 * margin,
          [label, labelStyle],
          [value, valueStyle],
        );
      });
    });
  }
}
