import Box from 'blessed/lib/widgets/box';
import { TOP } from '../../core/rankings';
import type { Rankings } from '../../shell/view';
import type { Rect } from '../layout';
import { LeaderboardTable, marginFor } from './leaderboard-table';
import { type Popup, popupBox } from './popup';
import type { WidgetContext } from './widget';

const TABLES_ACROSS = 3;

/** A table with its title above it and an empty row below. */
const SLOT = { width: 24, height: TOP + 2 };

/** Several leaderboards in a grid. Its items are their rows, counted from one table to the next. */
export function rankingsPopup(context: WidgetContext, room: Rect, { title, tables, selected }: Rankings): Popup {
  const { appearance } = context;
  const { box } = popupBox(context, room, title, {
    width: Math.min(TABLES_ACROSS, tables.length) * SLOT.width,
    height: Math.ceil(tables.length / TABLES_ACROSS) * SLOT.height - 1,
  });
  const margin = marginFor(SLOT.width);
  const style = appearance.style('plain', 'dialog');
  const shown = tables.map((leaderboard, index) => {
    const left = (index % TABLES_ACROSS) * SLOT.width;
    const top = Math.floor(index / TABLES_ACROSS) * SLOT.height;
    const content = appearance.bold(
      leaderboard.title,
      index === selected ? 'accent' : 'plain',
      SLOT.width - margin - 1,
    );
    new Box({ parent: box, left: left + margin, top, width: SLOT.width - margin, height: 1, content, style });
    const rect = { left, top: top + 1, width: SLOT.width, height: TOP };
    const table = new LeaderboardTable(appearance, box, rect, 'dialog');
    table.show(leaderboard, 'muted');
    return table;
  });
  return {
    box,
    itemAt(point) {
      for (const [index, table] of shown.entries()) {
        const row = table.rowAt(point);
        if (row !== undefined) return index * TOP + row;
      }
      return undefined;
    },
  };
}
