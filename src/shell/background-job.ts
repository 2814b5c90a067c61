import { grouped } from '../core/text';
import type { Job, JobKind, JobResult } from '../games/sokoban/jobs';
import type { App } from './mode';
import type { Cancel } from './ports';
import type { Line } from './view';

/** One background job at a time, with its progress. Starting another cancels the first. */
export class BackgroundJob {
  private stop: Cancel | undefined;
  private positions = 0;
  private seconds = 0;

  constructor(private readonly app: App) {}

  get isRunning(): boolean {
    return this.stop !== undefined;
  }

  run<K extends JobKind>(
    job: Job<K> & { readonly kind: K },
    done: (result: JobResult<K>) => void,
    failed?: () => void,
  ): void {
    const { app } = this;
    const finish = (action: () => void): void => {
      this.stop = undefined;
      action();
      app.changed();
    };
    this.cancel();
    this.positions = this.seconds = 0;
    this.stop = app.ports.jobs.run<K>(job, {
      progress: (positions, seconds) => {
        [this.positions, this.seconds] = [positions, seconds];
        app.changed();
      },
      done: (result) => finish(() => done(result)),
      failed: (cause) =>
        finish(() => {
          failed?.();
          app.notify(app.t.free.failed(cause), 'danger');
        }),
    });
  }

  cancel(): void {
    this.stop?.();
    this.stop = undefined;
  }

  /** Takes Esc while it is running. */
  intercept(key: string): boolean {
    if (key !== 'escape' || !this.isRunning) return false;
    this.cancel();
    this.app.notify(this.app.t.free.cancelled);
    return true;
  }

  status(): Line | undefined {
    const positions = grouped(this.positions);
    return this.stop && { text: this.app.t.free.thinking(positions, Math.floor(this.seconds)), tone: 'accent' };
  }
}
