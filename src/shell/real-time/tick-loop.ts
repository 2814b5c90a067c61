import type { Scene } from '../../core/game';
import { cellAt, pointOf } from '../../core/grid';
import type { RankingTable } from '../leaderboards';
import type { App, Mode } from '../mode';
import { QuestionMode } from '../modes/question';
import { RankingsMode } from '../modes/rankings';
import { Ticker } from '../ticker';
import type { Line, Overlay, Page } from '../view';
import { CLEARED_KEYS, ENDING_KEYS, LOST_KEYS } from './keys';

/** How a stage ended. `ending` is the last stage cleared. */
export interface StageEnd {
  readonly kind: 'cleared' | 'lost' | 'ending';
  readonly lines: readonly Line[];
}

/** A real-time game from stage to stage, with its recording and results. The full screen and a script both drive one. */
export interface Playthrough<Input extends string = string> {
  readonly tickMs: number;
  /** Undefined while the stage is being played. */
  readonly verdict: StageEnd | undefined;
  /** One tick. A result goes on its leaderboard at once. */
  step(input: Input): void;
  /** After a verdict: the next stage, or a new game. */
  proceed(): void;
  tables(): RankingTable[];
}

const RAYS = 8;

/** A ring of sparkles, `radius` cells from the player, who is the last figure. */
export function withBurst(scene: Scene, radius: number): Scene {
  const { x, y } = pointOf(scene, scene.figures[scene.figures.length - 1].cell);
  const sparkles = Array.from({ length: RAYS }, (_, ray) => (2 * Math.PI * ray) / RAYS).flatMap((angle) => {
    const cell = cellAt(scene, x + Math.round(radius * Math.cos(angle)), y + Math.round(radius * Math.sin(angle)));
    return cell === undefined ? [] : [{ cell, tile: 'sparkle' }];
  });
  return { ...scene, figures: [...scene.figures, ...sparkles] };
}

/** How long the end of a stage stays in view before the dialog covers it. */
const LINGER_MS = 500;

const VERDICT_KEYS = { cleared: CLEARED_KEYS, lost: LOST_KEYS, ending: ENDING_KEYS };

type Phase = 'waiting' | 'running' | 'paused';

/** Ticks a run, pauses it whenever it cannot be seen, and asks what next when a stage ends. */
export class TickLoop<Input extends string> {
  phase: Phase;
  private lingered = 0;
  private readonly ticker: Ticker;

  /** Each stage begins in `firstPhase`. Leaving closes `owner`. */
  constructor(
    private readonly app: App,
    private readonly owner: Mode,
    private readonly run: Playthrough<Input>,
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

  private conclude({ kind, lines }: StageEnd): void {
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
