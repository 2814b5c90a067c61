import { type RankingTable, topOf } from '../../shell/leaderboards';
import { formatTables } from '../script/plain';
import type { Flags } from './options';
import { DONE, print, printJson, type Status } from './output';
import { printingController } from './session';
import { tablesFor } from './tables';

export function top(files: readonly string[], flags: Flags): Status {
  const controller = printingController(flags);
  const { store } = controller.ports;
  const all = tablesFor(controller, files, flags).tables;
  const tables = all.filter(({ level }) => flags.level === undefined || level === flags.level);
  if (!flags.json) {
    print(formatTables(store, tables));
    return DONE;
  }
  const entries = ({ contest }: RankingTable): object[] =>
    topOf(store, contest).map(({ name, score }, index) => ({
      rank: index + 1,
      name,
      // Sokoban's total is a sum of moves alone.
      ...(contest.isTotal && 'moves' in score ? { moves: score.moves } : score),
    }));
  const total = all.find(({ level }) => level === undefined);
  printJson({
    levels: tables.filter((table) => table !== total).map((table) => ({ level: table.level, entries: entries(table) })),
    total: total ? entries(total) : [],
  });
  return DONE;
}
