import { BOLD, type Canvas, type Rect } from '../canvas';
import { type Frame, staleness, type Widget } from './widget';

function divider(canvas: Canvas, frame: Rect, x: number): void {
  canvas.fill({ ...frame, left: x, width: 1 }, canvas.style('border'), '│');
  canvas.text(x, frame.top + frame.height - 1, '┴', canvas.style('border'));
}

/** The header line, and the borders round the panes with their titles. */
export class Chrome implements Widget {
  private readonly isStale = staleness();

  paint(frame: Frame): void {
    const { canvas, view, layout } = frame;
    const { title, subtitle = '', splash, list } = view.page;
    if (!this.isStale(frame, [title, subtitle, view.greeting, list?.title])) return;
    const { width } = layout.window;
    const bar = splash ? 'page' : 'bar';
    canvas.fill({ ...layout.window, height: 1 }, canvas.style('plain', bar));
    const left = canvas.text(1, 0, title, canvas.style('accent', bar) | BOLD) + 3;
    canvas.row(
      left,
      0,
      width - left - 1,
      [subtitle, canvas.style('plain', bar)],
      [view.greeting, canvas.style('good', bar)],
    );
    if (splash) return;

    const { top } = layout.frame;
    canvas.border(layout.frame);
    if (layout.list) {
      divider(canvas, layout.frame, layout.pane.left - 1);
      canvas.rule(0, top, layout.pane.left, '╭┬', list?.title);
    }
    if (!layout.side) return;
    divider(canvas, layout.frame, layout.side.left - 1);
    for (const { title: heading, rect } of [...layout.panels, layout.leaderboard ?? [], layout.spare ?? []].flat()) {
      canvas.rule(rect.left - 1, rect.top - 1, rect.width + 2, rect.top - 1 === top ? '┬╮' : '├┤', heading);
    }
  }
}
