import { forEachOf, HandledKeys } from '../../shell/keys/keymap';
import type { App, Mode } from '../../shell/mode';
import { RankingsMode } from '../../shell/modes/rankings';
import { type Motion, moveSelection } from '../../shell/selection';
import type { Page, TextLine } from '../../shell/view';
import { snakeRules, SPEEDS } from './engine/rules';
import { parseStage } from './engine/stage';
import { SNAKE_OPENING_KEYS, STAGE_DIGITS } from './keys';
import { SnakeMode } from './play';
import { type SnakeSetup, snakeTables } from './setup';
import { messages } from './text';

const PICTURE = [
  '2111111111111117112',
  '1000044440000000001',
  '7000040040000000601',
  '1044440044430050001',
  '2111111111111111112',
].join('\n');

/** The title screen, where the stage, the speed and endless mode are chosen. */
export class SnakeOpening implements Mode {
  readonly keys = HandledKeys.of(SNAKE_OPENING_KEYS, {
    ...forEachOf(STAGE_DIGITS, (digit) => this.play(Number(digit))),
    slower: () => this.changeSpeed('previous'),
    faster: () => this.changeSpeed('next'),
    endless: () => (this.setup = { ...this.setup, endless: !this.setup.endless }),
    top: () => this.app.push(new RankingsMode(this.app, snakeTables(this.setup, messages(this.app)))),
  });

  constructor(
    private readonly app: App,
    private setup: SnakeSetup,
  ) {}

  offers(command: string): boolean {
    return !(Number(command) > this.setup.stages.length);
  }

  page(): Page {
    const { snake } = messages(this.app);
    const { stages, speed, endless } = this.setup;
    const game = snakeRules(speed, endless);
    const lines: TextLine[] = [
      { text: snake.choose(Math.min(9, stages.length)), tone: 'accent' },
      { text: snake.speed(snake.speeds[speed]), tone: 'plain' },
      { text: endless ? snake.endlessOn : snake.missions },
    ];
    return { title: '', splash: { logo: 'SNAKE', scene: game.scene(game.start(parseStage(PICTURE, 1), 0)), lines } };
  }

  private play(stage: number): void {
    const { app, setup } = this;
    if (stage <= setup.stages.length) app.replace(this, new SnakeMode(app, setup, stage - 1));
    else app.notify(messages(app).snake.noStage(stage));
  }

  private changeSpeed(motion: Motion): void {
    const speed = SPEEDS[moveSelection(SPEEDS.indexOf(this.setup.speed), SPEEDS.length, motion)];
    this.setup = { ...this.setup, speed };
  }
}
