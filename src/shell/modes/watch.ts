import { Playback, type PlayedLevel } from '../../core/playback';
import type { Contest, Result } from '../../core/rankings';
import type { CommandOf, Keymap } from '../keys/keymap';
import { WATCH_KEYS } from '../keys/shared';
import { formatFigure, leaderboardOf, playedLevelsOf, type RankingTable } from '../leaderboards';
import type { App, CommonCommand, Mode } from '../mode';
import { Ticker } from '../ticker';
import type { Page, Row } from '../view';

/** What the viewer plays. */
export interface Replay {
  readonly subtitle: string;
  /** Played one after another. */
  readonly takes: readonly PlayedLevel[];
  /** Gives the leaderboard and, in a real-time game, the pace. */
  readonly contest: Contest;
  /** The step to start from. */
  readonly from?: number;
  /** Lets the player carry on from a step of the take. It must close the viewer. */
  takeOver?(take: PlayedLevel, position: number): void;
}

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const TURN_MS = 140;
const FASTEST_FRAME_MS = 30;
const LEAP = 25;

type Command = CommandOf<typeof WATCH_KEYS>;

/** The replay viewer, for every game. */
export class WatchMode implements Mode<Command> {
  private part = 0;
  private playback: Playback;
  private speed = SPEEDS.indexOf(1);
  private isPlaying = true;
  private stride = 1;
  private readonly ticker: Ticker;

  constructor(
    private readonly app: App,
    private readonly show: Replay,
  ) {
    this.playback = new Playback(show.takes[0]);
    this.playback.seek(show.from ?? 0);
    this.ticker = new Ticker(app, () => {
      this.move(this.stride);
      if (this.isAtEnd()) this.setPlaying(false);
    });
  }

  keymap(): Keymap<Command> {
    return WATCH_KEYS;
  }

  offers(command: Command): boolean {
    return command !== 'takeOver' || this.show.takeOver !== undefined;
  }

  shown(): void {
    this.setPlaying(this.isPlaying);
  }

  hidden(): void {
    this.ticker.stop();
  }

  run(command: Exclude<Command, CommonCommand>): void {
    switch (command) {
      case 'toggle':
        if (this.isAtEnd()) this.jump(0, 0);
        return this.setPlaying(!this.isPlaying);
      case 'faster':
      case 'slower':
        this.speed = Math.max(0, Math.min(SPEEDS.length - 1, this.speed + (command === 'faster' ? 1 : -1)));
        return this.setPlaying(this.isPlaying);
      case 'takeOver':
        if (!this.show.takeOver) return this.app.notify(this.app.t.watch.noTakeOver);
        return this.show.takeOver(this.playback.played, this.playback.position);
      case 'first':
        this.jump(0, 0);
        break;
      case 'last':
        this.jump(this.show.takes.length - 1, Infinity);
        break;
      default:
        this.move({ stepBack: -1, stepOn: 1, leapBack: -LEAP, leapOn: LEAP }[command]);
    }
    this.setPlaying(false);
  }

  page(): Page {
    const { watch, common } = this.app.t;
    const { subtitle, takes, contest } = this.show;
    const score = this.playback.score();
    const rows: Row[] = [
      ...(takes.length > 1 ? [{ label: watch.part, value: `${this.part + 1}/${takes.length}` }] : []),
      { label: watch.step, value: `${this.playback.position}/${this.playback.length}` },
      ...Object.entries(common.figures)
        .filter(([figure]) => figure in score)
        .map(([figure, label]) => ({ label, value: formatFigure(score, figure, contest.tickMs) })),
      { label: watch.speed, value: `${SPEEDS[this.speed]}x` },
    ];
    const title = this.isPlaying ? watch.playing : this.isAtEnd() ? watch.ended : watch.paused;
    return {
      title: watch.title.toUpperCase(),
      subtitle,
      board: { scene: this.playback.scene() },
      panels: [{ title, rows }],
      leaderboard: leaderboardOf(this.app, contest),
    };
  }

  private setPlaying(isPlaying: boolean): void {
    this.isPlaying = isPlaying;
    const period = (this.show.contest.tickMs ?? TURN_MS) / SPEEDS[this.speed];
    this.stride = Math.ceil(FASTEST_FRAME_MS / period);
    if (isPlaying) this.ticker.start(period * this.stride);
    else this.ticker.stop();
  }

  private move(steps: number): void {
    const { position, length } = this.playback;
    if (steps > 0 && position === length && !this.isAtEnd()) this.jump(this.part + 1, 0);
    else if (steps < 0 && position === 0 && this.part > 0) this.jump(this.part - 1, Infinity);
    else this.playback.seek(position + steps);
  }

  private jump(part: number, position: number): void {
    if (part !== this.part) this.playback = new Playback(this.show.takes[part]);
    this.part = part;
    this.playback.seek(position);
  }

  private isAtEnd(): boolean {
    return this.part === this.show.takes.length - 1 && this.playback.position === this.playback.length;
  }
}

export function watchResult(
  app: App,
  { title, contest }: RankingTable,
  result: Result,
  extras?: Partial<Replay>,
): WatchMode {
  const subtitle = `${app.t.watch.by(result.name, title)}  ${result.date}`;
  return new WatchMode(app, { subtitle, takes: playedLevelsOf(contest, result), contest, ...extras });
}
