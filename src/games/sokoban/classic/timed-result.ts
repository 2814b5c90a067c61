import type { Keymap } from '../../../shell/keys/keymap';
import type { App, Mode } from '../../../shell/mode';
import type { Cancel } from '../../../shell/ports';
import type { Line, Overlay, Page } from '../../../shell/view';
import { SOLVED_KEYS } from '../keys';
import { Sparkles } from '../sparkles';

export interface TimedResult {
  readonly title: string;
  readonly lines: readonly Line[];
  readonly ms: number;
  page(): Page;
  /** Runs after the moment has closed. */
  next(): void;
}

/** Shows a result, then goes on by itself. It has no movement keys, so any that are typed are dropped. */
export class TimedResultMode implements Mode {
  private readonly sparkles: Sparkles;
  private cancel: Cancel | undefined;

  constructor(
    private readonly app: App,
    private readonly moment: TimedResult,
  ) {
    this.sparkles = new Sparkles(app);
  }

  keymap(): Keymap {
    return SOLVED_KEYS;
  }

  offers(command: string): boolean {
    return command !== 'watch' || this.app.watchLast !== undefined;
  }

  run(command: 'proceed' | 'watch'): void {
    if (command === 'watch') this.app.watchLast?.();
    else this.pass();
  }

  pass(): void {
    this.app.close(this);
    this.moment.next();
  }

  shown(): void {
    this.sparkles.start();
    this.cancel = this.app.after(this.moment.ms, () => this.pass());
  }

  hidden(): void {
    this.sparkles.stop();
    this.cancel?.();
  }

  page(): Page {
    return this.sparkles.over(this.moment.page());
  }

  overlay(): Overlay {
    return { kind: 'dialog', title: this.moment.title, lines: this.moment.lines, festive: true };
  }
}
