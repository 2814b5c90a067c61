import type { CommandOf, Keymap } from '../../shell/keys/keymap';
import type { App, CommonCommand, Mode } from '../../shell/mode';
import { RankingsMode } from '../../shell/modes/rankings';
import { SNAKE_OPENING_KEYS } from '../../shell/real-time/keys';
import { moveSelection } from '../../shell/selection';
import type { Line, Page } from '../../shell/view';
import { snakeRules, type Speed } from './engine/rules';
import { parseStage } from './engine/stage';
import { SnakeMode } from './play';
import { type SnakeSetup, snakeTables } from './setup';

const SPEEDS: readonly Speed[] = ['slow', 'normal', 'fast'];

const PICTURE = [
  '2111111111111117112',
  '1000044440000000001',
  '7000040040000000601',
  '1044440044430050001',
  '2111111111111111112',
].join('\n');

type Command = CommandOf<typeof SNAKE_OPENING_KEYS>;

/** The title screen, where the stage, the speed and endless mode are chosen. */
export class SnakeOpening implements Mode<Command> {
  constructor(
    private readonly app: App,
    private course: SnakeSetup,
  ) {}

  keymap(): Keymap<Command> {
    return SNAKE_OPENING_KEYS;
  }

  offers(command: Command): boolean {
    return !(Number(command) > this.course.stages.length);
  }

  run(command: Exclude<Command, CommonCommand>): void {
    const { app, course } = this;
    if (command === 'top') app.push(new RankingsMode(app, snakeTables(course, app.t)));
    else if (command === 'endless') this.course = { ...course, endless: !course.endless };
    else if (command === 'slower' || command === 'faster') {
      const motion = command === 'faster' ? 'next' : 'previous';
      this.course = { ...course, speed: SPEEDS[moveSelection(SPEEDS.indexOf(course.speed), SPEEDS.length, motion)] };
    } else if (this.offers(command)) app.replace(this, new SnakeMode(app, course, Number(command) - 1));
    else app.notify(app.t.arcade.snake.noStage(Number(command)));
  }

  page(): Page {
    const { snake } = this.app.t.arcade;
    const { stages, speed, endless } = this.course;
    const game = snakeRules(speed, endless);
    const lines: Line[] = [
      { text: snake.choose(Math.min(9, stages.length)), tone: 'accent' },
      { text: snake.speed(snake.speeds[speed]), tone: 'plain' },
      { text: endless ? snake.endlessOn : snake.missions },
    ];
    return { title: '', splash: { logo: 'SNAKE', scene: game.scene(game.start(parseStage(PICTURE, 1), 0)), lines } };
  }
}
