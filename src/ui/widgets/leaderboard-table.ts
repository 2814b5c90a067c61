import type Table from 'blessed-contrib/lib/widget/table';
import Box from 'blessed/lib/widgets/box';
import type { Point } from '../../core/grid';
import { TOP } from '../../core/rankings';
import type { Leaderboard, Tone } from '../../shell/view';
import type { Appearance } from '../appearance';
import type { Rect } from '../layout';
import { displayable } from '../text';
import type { Role } from '../themes';
import { type Element, highlight, itemAt } from './widget';

/** contrib's table always makes its rows this much smaller than itself, for a header and a border. */
const RESERVED = { width: 3, height: 4 };

/** The blank columns on either side of a table or panel of this width. */
export const marginFor = (width: number): number => (width > 20 ? 2 : 1);

/** The table pads a cell by its length, which is its width only in ASCII. Players' names are English letters. */
const asCell = (text: string): string => displayable(text, { ascii: true, unicode: false });

/** The top places in blessed-contrib's table: rank, name and score. A name may be cropped, and a score never is. */
export class LeaderboardTable {
  /** The rows take all of it. The table inside is larger by what it reserves, and that part is cut off. */
  readonly element: Element;
  private readonly table: Table;

  constructor(
    private readonly appearance: Appearance,
    parent: Element,
    private readonly rect: Rect,
    background: Role,
  ) {
    // The table loads all of blessed's widgets, which the title screen can do without.
    const ContribTable: typeof Table = require('blessed-contrib/lib/widget/table');
    const style = appearance.style('plain', background);
    this.element = new Box({ parent, ...rect, style });
    this.table = new ContribTable({
      screen: parent.screen,
      width: rect.width + RESERVED.width,
      height: rect.height + RESERVED.height,
      noOverflow: true,
      columnWidth: [],
      // contrib puts one space fewer than this between columns.
      columnSpacing: 1,
      style,
    });
    const { rows } = this.table;
    Object.assign(rows.position, rect, { left: 0, top: 0 });
    rows.style = appearance.listStyle(background);
    rows.parseTags = false;
    this.element.append(this.table);
  }

  /** Places that nobody holds are shown as dashes, in `vacantTone`. */
  setEntries(entries: Leaderboard['entries'], vacantTone: Tone): void {
    const { appearance, table, rect } = this;
    const margin = marginFor(rect.width);
    const rankWidth = 2 * margin + 1;
    const scoreWidth = Math.max(0, ...entries.map(({ value }) => asCell(value).length)) + 1;
    table.options.columnWidth = [rankWidth, Math.max(0, rect.width - rankWidth - scoreWidth - margin), scoreWidth];
    const data = Array.from({ length: Math.min(TOP, rect.height) }, (_, index) => {
      const rank = `${' '.repeat(margin)}${index + 1}`;
      const entry = entries.at(index);
      if (!entry) return [rank, '-'].map((cell) => appearance.text(cell, vacantTone));
      return [rank, asCell(entry.name), asCell(entry.value).padStart(scoreWidth)];
    });
    table.setData({ headers: [], data });
  }

  mark(row: number | undefined): void {
    highlight(this.table.rows, row);
  }

  rowAt(point: Point): number | undefined {
    return itemAt(this.table.rows, point);
  }
}
