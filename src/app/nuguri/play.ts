import type { Input } from '../../games/nuguri/physics';
import { Loop } from '../arcade/loop';
import { NUGURI_KEYS } from '../keys/arcade';
import type { CommandOf, Keymap } from '../keys/keymap';
import type { App, CommonCommand, Mode } from '../mode';
import type { Overlay, Page } from '../view';
import { Controls } from './controls';
import type { NuguriCourse } from './course';
import type { Button } from './keyboards';
import { nuguriPage } from './page';
import { NuguriRun } from './run';

type Command = CommandOf<typeof NUGURI_KEYS>;

const isButton = (command: Command): command is Button => ['left', 'right', 'up', 'down', 'jump'].includes(command);

export class NuguriMode implements Mode<Command> {
  private readonly game: NuguriRun;
  private readonly controls: Controls;
  private readonly loop: Loop<Input>;
  private hasGhost = false;

  constructor(
    private readonly app: App,
    course: NuguriCourse,
    index: number,
  ) {
    this.game = new NuguriRun(app, course, index);
    this.controls = new Controls(app);
    this.loop = new Loop(app, this, this.game, 'running', () => this.controls.take(this.game.state));
  }

  keymap(): Keymap<Command> {
    return NUGURI_KEYS;
  }

  offers(command: Command): boolean {
    return command !== 'ghost' || this.game.rivals.best !== undefined;
  }

  run(command: Exclude<Command, CommonCommand>): void {
    if (command === 'ghost') this.toggleGhost();
    else if (!isButton(command)) this.loop.command(command);
    else if (this.loop.phase === 'running') this.controls.press(command);
  }

  release(command: Command): void {
    if (isButton(command)) this.controls.release(command);
  }

  isTicking(): boolean {
    return this.loop.phase === 'running';
  }

  shown(): void {
    this.loop.shown();
  }

  hidden(): void {
    this.controls.reset();
    this.loop.hidden();
  }

  page(): Page {
    return this.loop.over(nuguriPage(this.app.t, this.game, this.hasGhost));
  }

  overlay(): Overlay | undefined {
    return this.loop.overlay();
  }

  private toggleGhost(): void {
    const { nuguri } = this.app.t.arcade;
    const best = this.game.rivals.leaderboard.entries.at(0);
    this.hasGhost = !this.hasGhost;
    this.app.notify(!this.hasGhost ? nuguri.ghostOff : best ? nuguri.ghostOn(best.name) : nuguri.noGhost);
  }
}
