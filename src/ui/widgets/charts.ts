import type { Widgets } from 'blessed';
import type { Chart } from '../../shell/view';
import { BOLD, type Canvas, type Rect } from '../canvas';
import { type Frame, staleness, type Widget } from './widget';

/** From one bar to the next, which leaves a column between them. Few bars spread out. */
const PITCH = { least: 4, most: 12 };

/** contrib's chart leaves this many rows empty below its labels. */
const SPARE_ROWS = 2;

/**
 * Has blessed-contrib draw the bars, a cell to each element. Its bars are blanks with a background, which would vanish
 * without colour, so the cells are copied to the screen in the theme's colours and not rendered by the widget.
 */
function plot(
  screen: Widgets.Screen,
  { width, height }: Rect,
  bars: Chart['bars'],
  full: number,
  pitch: number,
): (string | null | undefined)[] {
  const bar =
    require('blessed-contrib/lib/widget/charts/bar') as typeof import('blessed-contrib/lib/widget/charts/bar');
  const chart = bar({
    screen,
    hidden: true,
    width: width + 2,
    height: height + SPARE_ROWS,
    barWidth: pitch - 1,
    xOffset: 0,
    maxHeight: full,
    showText: false,
  });
  screen.append(chart);
  chart.options.barSpacing = pitch;
  chart.setData({ titles: [], data: bars.map(({ value }) => value) });
  chart.detach();
  return chart.ctx.canvas.content;
}

function paintChart(canvas: Canvas, rect: Rect, chart: Chart): void {
  canvas.text(rect.left, rect.top, chart.title, canvas.style('accent') | BOLD, rect.width);
  const area = { ...rect, top: rect.top + 1, height: rect.height - 1 };
  if (chart.bars.length === 0)
    return canvas.centred(area, area.top + (area.height >> 1), chart.empty, canvas.style('muted'));
  const pitch = Math.max(PITCH.least, Math.min(PITCH.most, Math.floor(rect.width / chart.bars.length)));
  const room = Math.floor(rect.width / pitch);
  const first = Math.max(0, Math.min(chart.bars.length - room, (chart.marked ?? Infinity) - (room >> 1)));
  const bars = chart.bars.slice(first, first + room);
  const cells = plot(canvas.screen, area, bars, chart.full, pitch);
  const base = area.top + area.height - 2;
  bars.forEach(({ label, value }, index) => {
    const left = area.left + index * pitch;
    const style = canvas.style(first + index === chart.marked ? 'accent' : 'good');
    let top = base;
    for (; top > area.top && cells[(top - 1 - area.top) * area.width + index * pitch]; top--) {
      canvas.fill({ left, top: top - 1, width: pitch - 1, height: 1 }, style, '█');
    }
    const column = { ...area, left, width: pitch };
    canvas.centred(column, base, String(value), canvas.style('plain'));
    canvas.centred(column, base + 1, label, canvas.style('muted'));
  });
}

/** Bar charts, one above another. */
export class ChartsPane implements Widget {
  private readonly isStale = staleness();

  paint(frame: Frame): void {
    const { charts } = frame.view.page;
    const { canvas, layout } = frame;
    if (!this.isStale(frame, charts) || !charts) return;
    const { left, top, width } = layout.pane;
    const height = Math.floor((layout.pane.height + 1) / charts.length);
    canvas.fill(layout.pane, canvas.style('plain'));
    charts.forEach((chart, index) =>
      paintChart(canvas, { left: left + 1, top: top + index * height, width: width - 1, height: height - 1 }, chart),
    );
  }
}
