import type { App } from '../mode';
import type { Cancel, Source } from '../ports';
import { solutionsOn } from '../sokoban/records';

const SLICE_MS = 15;

/** Counts solved levels between keys, since telling thousands of boards apart would hold one up. */
export class Census {
  private readonly solved = new Map<Source, number>();
  private cancel: Cancel | undefined;

  constructor(private readonly app: App) {}

  start(sources: readonly Source[]): void {
    this.stop();
    this.solved.clear();
    this.work(this.count(sources));
  }

  stop(): void {
    this.cancel?.();
  }

  /** As far as they have been counted. */
  solvedIn(source: Source): number {
    return this.solved.get(source) ?? 0;
  }

  private *count(sources: readonly Source[]): Generator<void> {
    for (const source of sources) {
      for (const entry of source.collection.levels) {
        if (solutionsOn(this.app, entry).length > 0) this.solved.set(source, this.solvedIn(source) + 1);
        yield;
      }
    }
  }

  private work(levels: Generator<void>): void {
    const { clock } = this.app.ports;
    for (const end = clock.now() + SLICE_MS; clock.now() < end;) if (levels.next().done) return;
    this.cancel = this.app.after(0, () => this.work(levels));
  }
}
