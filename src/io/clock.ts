import type { Clock } from '../shell/ports';

export const systemClock: Clock = {
  now: () => performance.now(),
  today(): string {
    const now = new Date();
    return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  },
  after(ms, action) {
    const timer = setTimeout(action, ms);
    return () => clearTimeout(timer);
  },
};

export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);

/** Blocks the whole thread. Saving is synchronous, so that it can finish on the way out. */
export function pause(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}
