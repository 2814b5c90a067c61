import { CLEARED_KEYS, ENDING_KEYS, LOST_KEYS } from '../keys/arcade';
import type { App, Mode } from '../mode';
import { QuestionMode } from '../modes/question';
import { RankingsMode } from '../modes/rankings';
import { Ticker } from '../ticker';
import type { Overlay, Page } from '../view';
import { withBurst } from './burst';
import type { Run, Verdict } from './run';

/** How long the end of a stage stays in view before the dialog covers it. */
const LINGER_MS = 500;

const VERDICT_KEYS = { cleared: CLEARED_KEYS, lost: LOST_KEYS, ending: ENDING_KEYS };

type Phase = 'waiting' | 'running' | 'paused';

/** Ticks a run, pauses it whenever it cannot be seen, and asks what next when a stage ends. */
export class Loop<Input extends string> {
  phase: Phase;
  private lingered = 0;
  private readonly ticker: Ticker;

  /** Each stage begins in `firstPhase`. Leaving closes `owner`. */
  constructor(
    private readonly app: App,
    private readonly owner: Mode,
    private readonly run: Run<Input>,
    private readonly firstPhase: Phase,
    private readonly nextInput: () => Input,
  ) {
    this.phase = firstPhase;
    this.ticker = new Ticker(app, () => this.tick());
  }

  enter(phase: Phase): void {
    this.phase = phase;
    if (phase === 'running') this.ticker.start(this.run.tickMs);
    else this.ticker.stop();
  }

  command(command: 'pause' | 'top'): void {
    if (command === 'top') this.app.push(new RankingsMode(this.app, this.run.tables()));
    else if (this.phase === 'paused') this.enter('running');
    else if (!this.run.verdict) this.enter('paused');
  }

  shown(): void {
    this.enter(this.phase);
  }

  hidden(): void {
    if (this.phase === 'running') this.enter('paused');
  }

  /** It leaves the board bright, so that the player sees what they will go on with. */
  overlay(): Overlay | undefined {
    const { paused, pausedText } = this.app.t.arcade;
    if (this.phase !== 'paused') return undefined;
    return { kind: 'dialog', title: paused, lines: [{ text: pausedText }], festive: true };
  }

  /** Adds the celebration of a cleared stage. */
  over(page: Page): Page {
    const { verdict, tickMs } = this.run;
    if (!page.board || verdict?.kind === 'lost' || this.lingered === 0) return page;
    return { ...page, board: { scene: withBurst(page.board.scene, this.lingered / tickMs) } };
  }

  private tick(): void {
    const { run } = this;
    if (run.verdict) this.lingered += run.tickMs;
    else run.step(this.nextInput());
    if (run.verdict && this.lingered >= LINGER_MS) this.conclude(run.verdict);
  }

  private conclude({ kind, lines }: Verdict): void {
    const { app } = this;
    this.lingered = 0;
    this.enter('waiting');
    const proceed = (): void => {
      this.run.proceed();
      this.enter(this.firstPhase);
    };
    app.push(new QuestionMode(app, VERDICT_KEYS[kind], lines, { proceed, leave: () => app.close(this.owner) }));
  }
}
