import { type Direction, DIRECTIONS } from '../../core/grid';
import { forEachOf, HandledKeys } from '../../shell/keys/keymap';
import type { App, Mode } from '../../shell/mode';
import { TickLoop } from '../../shell/real-time/tick-loop';
import type { Overlay, Page } from '../../shell/view';
import { type Input, queueTurn, takeTurn, type Turns } from './engine/turns';
import { SNAKE_KEYS } from './keys';
import { snakePage } from './page';
import { SnakePlaythrough } from './playthrough';
import type { SnakeSetup } from './setup';
import { messages } from './text';

export class SnakeMode implements Mode {
  readonly keys = HandledKeys.of(SNAKE_KEYS, {
    ...forEachOf(DIRECTIONS, (direction) => this.turn(direction)),
    go: () => this.start(),
    pause: () => this.loop.togglePause(),
    top: () => this.loop.showRankings(),
  });
  private readonly game: SnakePlaythrough;
  private readonly loop: TickLoop<Input>;
  private turns: Turns = [];

  constructor(
    private readonly app: App,
    setup: SnakeSetup,
    index: number,
  ) {
    this.game = new SnakePlaythrough(app, setup, index);
    this.loop = new TickLoop(app, this, this.game, 'waiting', () => {
      const { input, turns } = takeTurn(this.turns);
      this.turns = turns;
      return input;
    });
  }

  isTicking(): boolean {
    return this.loop.phase === 'running';
  }

  shown(): void {
    this.loop.shown();
  }

  hidden(): void {
    this.turns = [];
    this.loop.hidden();
  }

  page(): Page {
    return this.loop.celebrate(snakePage(messages(this.app), this.game, this.loop.phase === 'waiting'));
  }

  overlay(): Overlay | undefined {
    return this.loop.overlay();
  }

  private start(): void {
    if (this.loop.phase === 'waiting') this.loop.enter('running');
  }

  private turn(direction: Direction): void {
    if (this.loop.phase === 'paused') return;
    this.start();
    this.turns = queueTurn(this.turns, this.game.attempt.state.heading, direction);
  }
}
