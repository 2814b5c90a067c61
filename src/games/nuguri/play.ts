import type { CommandOf, Keymap } from '../../shell/keys/keymap';
import type { App, CommonCommand, Mode } from '../../shell/mode';
import { NUGURI_KEYS } from '../../shell/real-time/keys';
import { TickLoop } from '../../shell/real-time/tick-loop';
import type { Overlay, Page } from '../../shell/view';
import { Controls } from './controls';
import type { Input } from './engine/physics';
import type { Button } from './keyboards';
import { nuguriPage } from './page';
import { NuguriPlaythrough } from './playthrough';
import type { NuguriSetup } from './setup';

type Command = CommandOf<typeof NUGURI_KEYS>;

const isButton = (command: Command): command is Button => ['left', 'right', 'up', 'down', 'jump'].includes(command);

export class NuguriMode implements Mode<Command> {
  private readonly game: NuguriPlaythrough;
  private readonly controls: Controls;
  private readonly loop: TickLoop<Input>;
  private hasGhost = false;

  constructor(
    private readonly app: App,
    course: NuguriSetup,
    index: number,
  ) {
    this.game = new NuguriPlaythrough(app, course, index);
    this.controls = new Controls(app);
    this.loop = new TickLoop(app, this, this.game, 'running', () => this.controls.take(this.game.state));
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
