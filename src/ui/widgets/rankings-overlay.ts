import { TOP } from '../../core/rankings';
import { BOLD, contains, type Rect } from '../canvas';
import { leaderboardCells } from './leaderboard';
import { openPopup } from './popup';
import type { Frame, Target, Widget } from './widget';

const ACROSS = 3;
const TABLE = { width: 24, height: TOP + 2 };

/** Several leaderboards in a grid. */
export class RankingsOverlay implements Widget {
  private places: Rect[] = [];

  paint({ canvas, view, layout }: Frame): void {
    this.places = [];
    if (view.overlay?.kind !== 'rankings') return;
    const { title, tables, selected } = view.overlay;
    const width = Math.min(ACROSS, tables.length) * TABLE.width;
    const rect = openPopup(
      canvas,
      layout.frame,
      { width, height: Math.ceil(tables.length / ACROSS) * TABLE.height - 1 },
      title,
    );
    this.places = tables.map((table, index) => {
      const left = rect.left + (index % ACROSS) * TABLE.width;
      const top = rect.top + Math.floor(index / ACROSS) * TABLE.height;
      canvas.text(
        left + 2,
        top,
        table.title,
        canvas.style(index === selected ? 'accent' : 'plain', 'dialog') | BOLD,
        TABLE.width - 3,
      );
      leaderboardCells(table, TABLE.width).forEach((cells, row) => {
        const tone = row < table.entries.length ? 'plain' : 'muted';
        const style = row === table.marked ? canvas.style('onSelection', 'selection') : canvas.style(tone, 'dialog');
        canvas.text(left, top + 1 + row, cells.join(''), style);
      });
      return { left, top: top + 1, width: TABLE.width, height: TOP };
    });
  }

  hit(x: number, y: number): Target | undefined {
    const table = this.places.findIndex((place) => contains(place, x, y));
    return table < 0 ? undefined : { item: table * TOP + y - this.places[table].top };
  }
}
