import { DONE, NO, showProgress, type Status, warn } from '../../../hosts/cli/output';
import { DiskFiles } from '../../../io/disk-files';
import { WorkerJobs } from '../../../io/workers';
import type { Metric, Optimized } from '../engine/optimizer/optimize';
import { describeBlock, verify, winningLine } from '../engine/verify';
import type { Jobs } from '../jobs';
import { levelFiles } from '../library/level-files';
import { pickLevel, readSolution } from './level-arguments';
import { DEFAULT_SECONDS, describeLength, printResult, untilInterrupted } from './solver-output';

interface OptimizeOptions {
  readonly level: number;
  readonly solution: string;
  readonly by?: Metric;
  readonly timeout?: number;
  readonly json?: boolean;
  readonly encoding?: string;
}

/** However the search ends, it prints the best solution so far, which is the given one at worst. */
export async function optimizeSolution(
  file: string,
  options: OptimizeOptions,
  jobs: Jobs = new WorkerJobs(),
): Promise<Status> {
  const { level: number, by = 'moves', timeout = DEFAULT_SECONDS } = options;
  const collection = levelFiles(new DiskFiles('', options.encoding)).read(file).collection;
  const level = pickLevel(file, collection, number);
  const moves = readSolution(options.solution);
  const solution = winningLine(level, moves);
  if (solution === undefined) {
    const { blocked } = verify(level, moves);
    const cause = blocked ? describeBlock(blocked) : 'they end before it is won';
    warn(`${file}: the moves do not solve level ${number}: ${cause}`);
    return NO;
  }

  const began = performance.now();
  let best: Optimized = { solution, optimal: null };
  let cancel: (() => void) | undefined;
  await untilInterrupted((finish) => {
    cancel = jobs.run(
      { kind: 'optimize', rows: level.rows, solution, by, seconds: timeout },
      {
        progress: (_, seconds) => showProgress(`${describeLength(best.solution)} after ${seconds.toFixed(0)} s`),
        improved: (better) => (best = { solution: better, optimal: null }),
        done: (result) => {
          best = result;
          finish();
        },
        failed: (cause) => {
          finish();
          warn(`${file}: level ${number}: the search ended early: ${cause}`);
        },
      },
    );
  });
  cancel?.();
  const entry = collection.levels[number - 1];
  const seconds = (performance.now() - began) / 1000;
  printResult(file, { level: number, entry, answer: { status: 'solved', ...best }, seconds }, options.json);
  return DONE;
}
