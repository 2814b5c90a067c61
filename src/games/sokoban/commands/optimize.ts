import { type CommandLine, DONE, type ExitStatus, type Flags, NO } from '../../../shell/command';
import type { Metric, Optimized } from '../engine/optimizer/optimize';
import { describeBlock, verify, winningLine } from '../engine/verify';
import { runJob } from '../jobs';
import { levelFiles } from '../library/level-files';
import { pickLevel, readSolution } from './level-arguments';
import { DEFAULT_SECONDS, describeLength, printResult } from './solver-output';

interface OptimizeOptions extends Flags {
  readonly level: number;
  readonly solution: string;
  readonly by?: Metric;
  readonly timeout?: number;
}

/** However the search ends, it prints the best solution so far, which is the given one at worst. */
export async function optimizeSolution(cli: CommandLine, file: string, options: OptimizeOptions): Promise<ExitStatus> {
  const { level: number, by = 'moves', timeout = DEFAULT_SECONDS } = options;
  const collection = levelFiles(cli.ports.files).read(file).collection;
  const level = pickLevel(file, collection, number);
  const moves = readSolution(cli.ports.files, options.solution);
  const solution = winningLine(level, moves);
  if (solution === undefined) {
    const { blocked } = verify(level, moves);
    const cause = blocked ? describeBlock(blocked) : 'they end before it is won';
    cli.warn(`${file}: the moves do not solve level ${number}: ${cause}`);
    return NO;
  }

  const began = cli.ports.clock.now();
  let best: Optimized = { solution, optimal: null };
  let cancel: (() => void) | undefined;
  await cli.untilInterrupted((finish) => {
    cancel = runJob(
      cli.ports.jobs,
      { kind: 'optimize', rows: level.rows, solution, by, seconds: timeout },
      {
        progress: (_, seconds) => cli.showProgress(`${describeLength(best.solution)} after ${seconds.toFixed(0)} s`),
        improved: (better) => (best = { solution: better, optimal: null }),
        done: (result) => {
          best = result;
          finish();
        },
        failed: (cause) => {
          finish();
          cli.warn(`${file}: level ${number}: the search ended early: ${cause}`);
        },
      },
    );
  });
  cancel?.();
  const entry = collection.levels[number - 1];
  const seconds = (cli.ports.clock.now() - began) / 1000;
  printResult(cli, file, { level: number, entry, answer: { status: 'solved', ...best }, seconds }, options.json);
  return DONE;
}
