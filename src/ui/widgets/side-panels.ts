import { type Frame, staleness, type Widget } from './widget';

/** Counts, missions and other facts beside the board. */
export class SidePanels implements Widget {
  private readonly isStale = staleness();

  paint(frame: Frame): void {
    const { canvas, view, layout } = frame;
    const { panels = [] } = view.page;
    if (!this.isStale(frame, panels)) return;
    layout.panels.forEach(({ rect }, index) => {
      const margin = rect.width > 20 ? 2 : 1;
      panels[index].rows.slice(0, rect.height).forEach(({ label, value = '', tone }, offset) => {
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
