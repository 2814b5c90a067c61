import type { CommandOf, Keymap } from '../../shell/keys/keymap';
import type { App, CommonCommand, Mode } from '../../shell/mode';
import { SNAKE_KEYS } from '../../shell/real-time/keys';
import { TickLoop } from '../../shell/real-time/tick-loop';
import type { Overlay, Page } from '../../shell/view';
import { type Input, queueTurn, takeTurn, type Turns } from './engine/turns';
import { snakePage } from './page';
import { SnakePlaythrough } from './playthrough';
import type { SnakeSetup } from './setup';

type Command = CommandOf<typeof SNAKE_KEYS>;

export class SnakeMode implements Mode<Command> {
  private readonly game: SnakePlaythrough;
  private readonly loop: TickLoop<Input>;
  private turns: Turns = [];

  constructor(
    private readonly app: App,
    course: SnakeSetup,
    index: number,
  ) {
    this.game = new SnakePlaythrough(app, course, index);
    this.loop = new TickLoop(app, this, this.game, 'waiting', () => {
      const { input, turns } = takeTurn(this.turns);
      this.turns = turns;
      return input;
    });
  }

  keymap(): Keymap<Command> {
    return SNAKE_KEYS;
  }

  run(command: Exclude<Command, CommonCommand>): void {
    const { loop } = this;
    if (command === 'pause' || command === 'top') return loop.command(command);
    if (loop.phase === 'paused') return;
    if (loop.phase === 'waiting') loop.enter('running');
    if (command !== 'go') this.turns = queueTurn(this.turns, this.game.attempt.state.heading, command);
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
    return this.loop.over(snakePage(this.app.t, this.game, this.loop.phase === 'waiting'));
  }

  overlay(): Overlay | undefined {
    return this.loop.overlay();
  }
}
