// node .tools/run.js __tests__/bench/optimizer.ts LEVELS SOLUTIONS.tsv [SECONDS] [moves|pushes]
// The table needs the columns `level` and `input`. Its other columns are printed beside the results.
import { splitLines } from '../../src/core/text';
import { pickLevel } from '../../src/games/sokoban/commands/level-arguments';
import { countPushes } from '../../src/games/sokoban/engine/moves';
import { shorten } from '../../src/games/sokoban/engine/optimizer/shorten';
import { levelFiles } from '../../src/games/sokoban/library/level-files';
import { DiskFiles } from '../../src/io/disk-files';

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

const [levelFile, tableFile, limit = '10', by = 'moves'] = process.argv.slice(2);
if (!tableFile || !(Number(limit) > 0) || (by !== 'moves' && by !== 'pushes')) {
  console.error('Arguments: LEVELS SOLUTIONS.tsv [SECONDS] [moves|pushes]');
  process.exit(2);
}

const collection = levelFiles(new DiskFiles('')).read(levelFile).collection;
const [columns, ...rows] = splitLines(new DiskFiles('').readText(tableFile).text.trim()).map((line) =>
  line.split('\t'),
);
const others = (row: string[]) => row.filter((_, index) => columns[index] !== 'level' && columns[index] !== 'input');
const heads = ['level', 'input_moves', 'input_pushes', 'moves', 'pushes', 'seconds', ...others(columns)];
const printRow = (cells: (string | number)[]) =>
  console.log(cells.map((cell, index) => String(cell).padStart(heads[index].length)).join('  '));

printRow(heads);
const totals = heads.slice(1).map(() => 0);
for (const row of rows) {
  const [number, input] = [Number(row[columns.indexOf('level')]), row[columns.indexOf('input')]];
  const began = cpuSeconds();
  const shouldStop = () => cpuSeconds() - began >= Number(limit);
  const { solution } = shorten(pickLevel(levelFile, collection, number), input, { by, shouldStop });
  const lengths = [input, solution].flatMap((lurd) => [lurd.length, countPushes(lurd)]);
  const figures = [...lengths, Math.round(cpuSeconds() - began), ...others(row).map(Number)];
  figures.forEach((figure, index) => (totals[index] += figure));
  printRow([number, ...figures]);
}
printRow(['total', ...totals]);
console.log(`CPU time is the clock. Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`);
