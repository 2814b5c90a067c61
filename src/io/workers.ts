import path from 'node:path';
import type { Worker } from 'node:worker_threads';
import type { Job, JobHandlers, JobKind, JobResult, Jobs } from '../games/sokoban/jobs';
import type { Report } from './job-server';

/** An idle thread collects no garbage, so one that holds more than this is ended rather than kept warm. */
const MAX_IDLE_BYTES = 48 * 1024 * 1024;

/** More jobs at once than this only share the same time. */
export function coreCount(): number {
  return (require('node:os') as typeof import('node:os')).availableParallelism();
}

/** Runs each job on a thread of its own. Threads start when first needed, and idle ones do not keep the process alive. */
export class WorkerJobs implements Jobs {
  private readonly idle = new Set<Worker>();
  private readonly busy = new Map<Worker, JobHandlers<JobKind>>();

  /** `script` is the built src/worker.ts, which lies beside the built program. */
  constructor(private readonly script = path.join(__dirname, 'worker.js')) {}

  run<K extends JobKind>(job: Job<K> & { readonly kind: K }, handlers: JobHandlers<K>): () => void {
    // A copy, so that a late cancel cannot be taken for that of a later job with the same handlers.
    const ticket: JobHandlers<JobKind> = {
      progress: (positions, seconds) => handlers.progress?.(positions, seconds),
      improved: (solution) => handlers.improved?.(solution),
      done: (result) => handlers.done(result as JobResult<K>),
      failed: (cause) => handlers.failed(cause),
    };
    const [worker = this.start()] = this.idle;
    this.idle.delete(worker);
    this.busy.set(worker, ticket);
    worker.ref();
    worker.postMessage(job);
    return () => {
      if (this.busy.get(worker) === ticket) this.end(worker);
    };
  }

  private start(): Worker {
    const threads = require('node:worker_threads') as typeof import('node:worker_threads');
    const worker = new threads.Worker(this.script);
    worker.on('message', (report: Report) => this.receive(worker, report));
    worker.on('error', (error) => this.end(worker)?.failed(error.message));
    worker.on('exit', () => this.end(worker)?.failed('the background thread ended early'));
    return worker;
  }

  private receive(worker: Worker, report: Report): void {
    const handlers = this.busy.get(worker);
    if (!handlers) return;
    if (report.type === 'progress') return handlers.progress?.(report.positions, report.seconds);
    if (report.type === 'improved') return handlers.improved?.(report.solution);
    if (report.bytes > MAX_IDLE_BYTES) this.end(worker);
    else {
      this.busy.delete(worker);
      this.idle.add(worker);
      worker.unref();
    }
    handlers.done(report.result);
  }

  /** Returns the handlers of the job that it was doing. */
  private end(worker: Worker): JobHandlers<JobKind> | undefined {
    const handlers = this.busy.get(worker);
    this.busy.delete(worker);
    this.idle.delete(worker);
    void worker.terminate();
    return handlers;
  }
}
