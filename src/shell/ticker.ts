import type { App } from './mode';
import type { Cancel } from './ports';

/** Calls `tick` at a steady rate. It follows the clock without drift, and after a stall it never bursts to catch up. */
export class Ticker {
  private cancel: Cancel | undefined;

  constructor(
    private readonly app: App,
    private readonly tick: () => void,
  ) {}

  get isRunning(): boolean {
    return this.cancel !== undefined;
  }

  /** The first tick comes one period from now. */
  start(period: number): void {
    this.stop();
    this.schedule(this.app.ports.clock.now() + period, period);
  }

  stop(): void {
    this.cancel?.();
    this.cancel = undefined;
  }

  private schedule(due: number, period: number): void {
    const { clock } = this.app.ports;
    this.cancel = this.app.after(due - clock.now(), () => {
      const now = clock.now();
      this.schedule((now - due > period / 2 ? now : due) + period, period);
      this.tick();
    });
  }
}
