import { TOP } from '../../core/rankings';
import type { Keymap } from '../keys/keymap';
import { RANKINGS_KEYS } from '../keys/shared';
import { leaderboardOf, type RankingTable, topOf } from '../leaderboards';
import type { App, Mode, Pointer } from '../mode';
import { moveSelection } from '../selection';
import type { Overlay } from '../view';
import { type Replay, watchResult } from './watch';

const TABLES_A_PAGE = 6;

/** Leaderboards side by side. Any entry can be watched. */
export class RankingsMode implements Mode {
  readonly tables: readonly RankingTable[];
  private table = 0;
  private row = 0;

  /** `extras` adds to the viewer that an entry opens. Of many tables, only those with entries are shown. */
  constructor(
    private readonly app: App,
    tables: readonly RankingTable[],
    private readonly extras?: (table: RankingTable) => Partial<Replay>,
  ) {
    const filled = tables.filter(({ contest }) => topOf(app.ports.store, contest).length > 0);
    this.tables = tables.length <= TABLES_A_PAGE ? tables : filled.length > 0 ? filled : tables.slice(0, TABLES_A_PAGE);
    this.table = Math.max(0, this.tables.indexOf(filled[0]));
  }

  keymap(): Keymap {
    return RANKINGS_KEYS;
  }

  run(command: 'previous' | 'next' | 'left' | 'right' | 'watch'): void {
    const table = this.tables[this.table];
    const results = topOf(this.app.ports.store, table.contest);
    if (command === 'previous' || command === 'next') {
      this.row = moveSelection(this.row, results.length, command);
    } else if (command !== 'watch') {
      this.table = moveSelection(this.table, this.tables.length, command === 'right' ? 'next' : 'previous');
      this.row = 0;
    } else if (results[this.row]) {
      this.app.push(watchResult(this.app, table, results[this.row], this.extras?.(table)));
    } else {
      this.app.notify(this.app.t.common.noEntry);
    }
  }

  point({ action, item }: Pointer): void {
    if (action !== 'down' || item === undefined) return;
    this.table = this.firstOnPage() + Math.floor(item / TOP);
    this.row = item % TOP;
    this.run('watch');
  }

  overlay(): Overlay {
    const { common } = this.app.t;
    const first = this.firstOnPage();
    const pages = Math.ceil(this.tables.length / TABLES_A_PAGE);
    const tables = this.tables
      .slice(first, first + TABLES_A_PAGE)
      .map(({ contest, title }, offset) =>
        leaderboardOf(this.app, contest, title, first + offset === this.table ? this.row + 1 : undefined),
      );
    const title = pages > 1 ? `${common.rankings}, ${common.page(first / TABLES_A_PAGE + 1, pages)}` : common.rankings;
    return { kind: 'rankings', title, tables, selected: this.table - first };
  }

  private firstOnPage(): number {
    return this.table - (this.table % TABLES_A_PAGE);
  }
}
