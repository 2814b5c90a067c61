// The bars are boxes. blessed-contrib's bar chart draws them as coloured blanks, which vanish without colour, and it
// cannot mark one of them.
import Box from 'blessed/lib/widgets/box';
import type { Chart } from '../../shell/view';
import type { Appearance } from '../appearance';
import type { Rect } from '../layout';
import { changeDetector, destroyChildren, type Element, type Widget, type WidgetContext } from './widget';

/** The columns from one bar to the next, one of which stays empty. Few bars spread out. */
const PITCH = { least: 4, most: 12 };

/** A title and an empty row above the bars, and their values and labels below. */
const ROWS_ABOVE = 2;
const ROWS_BELOW = 2;

function addChart(appearance: Appearance, parent: Element, rect: Rect, chart: Chart): void {
  const { width, height } = rect;
  const style = appearance.style();
  const box = new Box({ parent, ...rect, content: appearance.bold(chart.title, 'accent', width), wrap: false, style });
  const centred = { parent: box, align: 'center', wrap: false, style } as const;
  if (chart.bars.length === 0) {
    new Box({ ...centred, top: (height + 1) >> 1, height: 1, content: appearance.text(chart.empty, 'muted', width) });
    return;
  }
  const pitch = Math.max(PITCH.least, Math.min(PITCH.most, Math.floor(width / chart.bars.length)));
  const seen = Math.floor(width / pitch);
  const first = Math.max(0, Math.min(chart.bars.length - seen, (chart.marked ?? Infinity) - (seen >> 1)));
  const bars = chart.bars.slice(first, first + seen);
  const full = Math.max(1, chart.full, ...bars.map(({ value }) => value));
  const base = height - ROWS_BELOW;
  bars.forEach(({ label, value }, index) => {
    const left = index * pitch;
    const rows = Math.round((base - ROWS_ABOVE) * (value / full));
    const barStyle = appearance.style(first + index === chart.marked ? 'accent' : 'good');
    const ch = appearance.shown('█');
    new Box({ parent: box, left, top: base - rows, width: pitch - 1, height: rows, ch, style: barStyle });
    const content = `${appearance.text(String(value), 'plain', pitch)}\n${appearance.text(label, 'muted', pitch)}`;
    new Box({ ...centred, left, top: base, width: pitch, height: ROWS_BELOW, content });
  });
}

/** Bar charts, one above another. */
export function chartsPane({ appearance }: WidgetContext, parent: Element, room: Rect): Widget {
  const box = new Box({ parent, ...room, style: appearance.style() });
  const hasChanged = changeDetector();
  return {
    update({ page: { charts = [] } }) {
      if (!hasChanged(charts)) return [];
      destroyChildren(box);
      const pitch = Math.floor((room.height + 1) / charts.length);
      charts.forEach((chart, index) =>
        addChart(appearance, box, { left: 1, top: index * pitch, width: room.width - 1, height: pitch - 1 }, chart),
      );
      return [box];
    },
  };
}
