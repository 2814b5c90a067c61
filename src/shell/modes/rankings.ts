import { type Result, TOP } from '../../core/rankings';
import { forEachOf, HandledKeys } from '../keys/keymap';
import { RANKINGS_KEYS } from '../keys/shared';
import { leaderboardOf, type RankingTable, topOf } from '../leaderboards';
import type { App, Mode, Pointer } from '../mode';
import { type Motion, moveSelection, SINGLE_STEPS } from '../selection';
import type { Overlay } from '../view';
import { watchResult } from './watch';

const TABLES_A_PAGE = 6;

/** Leaderboards side by side. Any entry can be watched. */
export class RankingsMode implements Mode {
  readonly keys = HandledKeys.of(RANKINGS_KEYS, {
    ...forEachOf(SINGLE_STEPS, (step) => (this.row = moveSelection(this.row, this.results().length, step))),
    left: () => this.changeTable('previous'),
    right: () => this.changeTable('next'),
    watch: () => this.watch(),
  });
  readonly tables: readonly RankingTable[];
  private table = 0;
  private row = 0;

  /** Of many tables, only those with entries are shown. */
  constructor(
    private readonly app: App,
    tables: readonly RankingTable[],
  ) {
    const filled = tables.filter(({ contest }) => topOf(app, contest).length > 0);
    this.tables = tables.length <= TABLES_A_PAGE ? tables : filled.length > 0 ? filled : tables.slice(0, TABLES_A_PAGE);
    this.table = Math.max(0, this.tables.indexOf(filled[0]));
  }

  point({ action, item }: Pointer): void {
    if (action !== 'down' || item === undefined) return;
    this.table = this.firstOnPage() + Math.floor(item / TOP);
    this.row = item % TOP;
    this.watch();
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

  private results(): Result[] {
    return topOf(this.app, this.tables[this.table].contest);
  }

  private changeTable(motion: Motion): void {
    this.table = moveSelection(this.table, this.tables.length, motion);
    this.row = 0;
  }

  private watch(): void {
    const result = this.results().at(this.row);
    if (result) this.app.push(watchResult(this.app, this.tables[this.table], result));
    else this.app.notify(this.app.t.common.noEntry);
  }

  private firstOnPage(): number {
    return this.table - (this.table % TABLES_A_PAGE);
  }
}
