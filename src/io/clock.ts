import type { Clock } from '../app/ports';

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
