import { type Input, queueTurn, takeTurn, type Turns } from '../../games/snake/turns';
import { Loop } from '../arcade/loop';
import { SNAKE_KEYS } from '../keys/arcade';
import type { CommandOf, Keymap } from '../keys/keymap';
import type { App, CommonCommand, Mode } from '../mode';
import type { Overlay, Page } from '../view';
import type { SnakeCourse } from './course';
import { snakePage } from './page';
import { SnakeRun } from './run';

type Command = CommandOf<typeof SNAKE_KEYS>;

export class SnakeMode implements Mode<Command> {
  private readonly game: SnakeRun;
  private readonly loop: Loop<Input>;
  private turns: Turns = [];

  constructor(
    private readonly app: App,
    course: SnakeCourse,
    index: number,
  ) {
    this.game = new SnakeRun(app, course, index);
    this.loop = new Loop(app, this, this.game, 'waiting', () => {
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
