import { parentPort } from 'node:worker_threads';
import { type Job, type JobResult, performJob } from '../games/sokoban/jobs';

export type Report =
  | { readonly type: 'progress'; readonly positions: number; readonly seconds: number }
  | { readonly type: 'improved'; readonly solution: string }
  /** `bytes` is the memory that the thread still holds in buffers. */
  | { readonly type: 'done'; readonly result: JobResult; readonly bytes: number };

const PROGRESS_SECONDS = 0.2;

function serve(job: Job, report: (report: Report) => void): void {
  const began = performance.now();
  const limit = 'seconds' in job ? job.seconds : Infinity;
  let reported = 0;
  const shouldStop = (positions: number): boolean => {
    const seconds = (performance.now() - began) / 1000;
    if (seconds - reported >= PROGRESS_SECONDS) report({ type: 'progress', positions, seconds: (reported = seconds) });
    return seconds >= limit;
  };
  const result = performJob(job, shouldStop, (solution) => report({ type: 'improved', solution }));
  report({ type: 'done', result, bytes: process.memoryUsage().arrayBuffers });
}

/** Makes this worker thread do the jobs that it is sent. A job that throws ends the thread, which its owner hears of. */
export function serveJobs(): void {
  parentPort?.on('message', (job: Job) => serve(job, (report) => parentPort?.postMessage(report)));
}
