import blessed, { type Widgets } from 'blessed';
import table from 'blessed-contrib/lib/widget/table';
import { TOP } from '../../core/rankings';
import type { Leaderboard } from '../../shell/view';
import { type Frame, staleness, type Widget } from './widget';

/** Rank, name and score, padded to fill `width`. Names give way; numbers never do. */
export function leaderboardCells({ entries }: Leaderboard, width: number): string[][] {
  const margin = ' '.repeat(width > 20 ? 2 : 1);
  const valueWidth = Math.max(0, ...entries.map(({ value }) => value.length));
  const nameWidth = Math.max(0, width - 3 * margin.length - valueWidth - 2);
  return Array.from({ length: TOP }, (_, index) => {
    const { name, value } = entries[index] ?? { name: '-', value: '' };
    const cropped = name.slice(0, nameWidth).padEnd(nameWidth);
    return [`${margin}${index + 1}${margin}`, cropped, value.padStart(valueWidth + 1) + margin];
  });
}

/** The top 5, in blessed-contrib's table. Names are English letters and scores are digits, so its padding is sound. */
export class LeaderboardTable implements Widget {
  private readonly isStale = staleness();
  private readonly table: Widgets.TableWidget;

  constructor(screen: Widgets.Screen) {
    this.table = table({ screen, columnWidth: [], columnSpacing: 0 });
    screen.append(this.table);
    this.table.rows.parseTags = false;
    // It is painted from here, and only when it changes: it costs more than all the rest of a frame.
    Object.assign(this.table, { render: () => undefined });
  }

  paint(frame: Frame): void {
    const { canvas, view, layout } = frame;
    const { leaderboard } = view.page;
    if (!this.isStale(frame, leaderboard) || !leaderboard || !layout.leaderboard) return;
    const { rect } = layout.leaderboard;
    const { rows } = this.table;
    const data = leaderboardCells(leaderboard, rect.width).slice(0, rect.height);
    Object.assign(this.table.position, rect);
    Object.assign(rows.position, { ...rect, left: 0, top: 0 });
    this.table.options.columnWidth = data[0].map((cell) => cell.length);
    this.table.setData({ headers: [], data });

    const { theme, capabilities } = canvas;
    const item = { fg: canvas.colour(theme.plain), bg: canvas.colour(theme.page) };
    const inverse = capabilities.colours === 0;
    const marked = { fg: canvas.colour(theme.onSelection), bg: canvas.colour(theme.selection), inverse };
    Object.assign(rows.style, item, { item, selected: leaderboard.marked === undefined ? item : marked });
    rows.select(leaderboard.marked ?? 0);
    // The table's own render would keep four rows for a header and borders, which the frame already has.
    blessed.box.prototype.render.call(this.table);
  }
}
