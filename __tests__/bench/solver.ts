// npm run bench:solver -- FILE [options]. See docs/solver.md.
import { parseArgs } from 'node:util';
import { InputError } from '../../src/core/errors';
import { splitLines } from '../../src/core/text';
import { judge } from '../../src/games/sokoban/engine/collection';
import type { Level } from '../../src/games/sokoban/engine/level';
import { countPushes } from '../../src/games/sokoban/engine/moves';
import { solve } from '../../src/games/sokoban/engine/solver/solve';
import { levelFiles } from '../../src/games/sokoban/library/level-files';
import { DiskFiles } from '../../src/io/disk-files';
import { type Run, runPeer } from './solver-peer';

const USAGE = `Arguments: FILE [--timeout SECONDS] [--levels FIRST-LAST] [--optimal moves|pushes] [--optima FILE.tsv]
  [--peer EXECUTABLE [--peer-arg=ARGUMENT]...]`;

type Metric = 'moves' | 'pushes';

function readArguments() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      timeout: { type: 'string', default: '10' },
      levels: { type: 'string' },
      optimal: { type: 'string' },
      optima: { type: 'string' },
      peer: { type: 'string' },
      'peer-arg': { type: 'string', multiple: true, default: [] },
    },
  });
  const { optimal, optima, peer, levels } = values;
  const seconds = Number(values.timeout);
  if (positionals.length !== 1) throw new InputError('name one level file');
  if (!(seconds > 0 && seconds < Infinity)) throw new InputError('--timeout takes a number of seconds');
  if (levels !== undefined && !/^\d+(-\d+)?$/.test(levels)) throw new InputError('--levels takes 7 or 7-20');
  if (optimal !== undefined && optimal !== 'moves' && optimal !== 'pushes') {
    throw new InputError('--optimal takes moves or pushes');
  }
  if (optima && !optimal) throw new InputError('--optima needs --optimal');
  const [first, last = first] = levels?.split('-').map(Number) ?? [1, Infinity];
  const metric: Metric | undefined = optimal;
  return { file: positionals[0], seconds, first, last, metric, optima, peer, peerArguments: values['peer-arg'] };
}

/** From the columns `level` and `fewest_moves` or `fewest_pushes`. An empty cell is an unknown optimum. */
function readOptima(file: string, metric: Metric) {
  const [heads, ...rows] = splitLines(new DiskFiles('').readText(file).text).map((line) => line.split('\t'));
  const [level, fewest] = ['level', `fewest_${metric}`].map((name) => {
    if (!heads.includes(name)) throw new InputError(`${file}: there is no column "${name}"`);
    return heads.indexOf(name);
  });
  return new Map(rows.filter((row) => row[fewest]).map((row) => [Number(row[level]), Number(row[fewest])]));
}

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function runSolver(level: Level, limit: number, optimal: Metric | undefined): Run {
  const began = cpuSeconds();
  const answer = solve(level, { optimal, shouldStop: () => cpuSeconds() - began >= limit });
  return { ...answer, seconds: cpuSeconds() - began };
}

const lengthOf = ({ solution = '' }: Run, metric: Metric) =>
  metric === 'moves' ? solution.length : countPushes(solution);
const printRow = (cells: (string | number)[]) => console.log(cells.map((cell) => String(cell).padStart(12)).join(''));

function summary(runs: Run[], status: string) {
  const sum = (figure: (run: Run) => number) => runs.reduce((total, run) => total + figure(run), 0);
  const lengths = [sum((run) => lengthOf(run, 'moves')), sum((run) => lengthOf(run, 'pushes'))];
  return [status, sum((run) => run.seconds).toFixed(2), ...lengths.map((length) => length || '-')];
}

function main() {
  const { file, seconds, first, last, metric, optima, peer, peerArguments } = readArguments();
  const known = optima && metric ? readOptima(optima, metric) : new Map<number, number>();
  const { levels } = levelFiles(new DiskFiles('')).read(file).collection;
  if (first < 1 || first > Math.min(last, levels.length)) throw new InputError(`${file} has levels 1-${levels.length}`);
  const solvers = [(level: Level) => runSolver(level, seconds, metric)];
  if (peer) solvers.push((level) => runPeer(peer, peerArguments, level, seconds));
  const runs: Run[][] = solvers.map(() => []);
  const checked = { agree: 0, differ: [] as number[] };
  printRow(['level', ...solvers.flatMap((_, index) => [index ? 'peer' : 'result', 'seconds', 'moves', 'pushes'])]);
  for (let number = first; number <= Math.min(last, levels.length); number++) {
    const { level } = judge(levels[number - 1]);
    const row = level ? solvers.map((solver) => solver(level)) : [];
    row.forEach((run, index) => runs[index].push(run));
    printRow([number, ...(level ? row.flatMap((run) => summary([run], run.status)) : ['unplayable'])]);
    if (!metric || !level || !known.has(number) || row[0].status === 'gave-up') continue;
    if (lengthOf(row[0], metric) === known.get(number)) checked.agree++;
    else checked.differ.push(number);
  }
  const score = (all: Run[]) => `${all.filter((run) => run.status === 'solved').length} of ${all.length}`;
  printRow(['total', ...runs.flatMap((all) => summary(all, score(all)))]);
  if (optima) console.log(`Known optima: ${checked.agree} agree; differing: ${checked.differ.join(', ') || 'none'}.`);
  console.log(`CPU time is the clock${peer ? ', but wall time for the peer' : ''}.`);
  console.log(`Peak memory: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB.`);
  if (checked.differ.length > 0) process.exitCode = 1;
}

try {
  main();
} catch (error) {
  const isBadOption = error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  if (!(error instanceof InputError) && !isBadOption) throw error;
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
}
