import { forEachOf, HandledKeys } from '../../shell/keys/keymap';
import type { App, Mode } from '../../shell/mode';
import { TickLoop } from '../../shell/real-time/tick-loop';
import type { Overlay, Page } from '../../shell/view';
import { Controls } from './controls';
import type { Input } from './engine/physics';
import { BUTTONS } from './keyboards';
import { NUGURI_KEYS } from './keys';
import { nuguriPage } from './page';
import { NuguriPlaythrough } from './playthrough';
import type { NuguriSetup } from './setup';
import { messages } from './text';

export class NuguriMode implements Mode {
  readonly keys = HandledKeys.of(NUGURI_KEYS, {
    ...forEachOf(BUTTONS, (button) => this.loop.phase === 'running' && this.controls.press(button)),
    ghost: () => this.toggleGhost(),
    pause: () => this.loop.togglePause(),
    top: () => this.loop.showRankings(),
  });
  private readonly game: NuguriPlaythrough;
  private readonly controls: Controls;
  private readonly loop: TickLoop<Input>;
  private hasGhost = false;

  constructor(
    private readonly app: App,
    setup: NuguriSetup,
    index: number,
  ) {
    this.game = new NuguriPlaythrough(app, setup, index);
    this.controls = new Controls(app);
    this.loop = new TickLoop(app, this, this.game, 'running', () => this.controls.take(this.game.state));
  }

  offers(command: string): boolean {
    return command !== 'ghost' || this.game.records.best !== undefined;
  }

  release(command: string): void {
    const button = BUTTONS.find((one) => one === command);
    if (button) this.controls.release(button);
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
    return this.loop.celebrate(nuguriPage(messages(this.app), this.game, this.hasGhost));
  }

  overlay(): Overlay | undefined {
    return this.loop.overlay();
  }

  private toggleGhost(): void {
    const { nuguri } = messages(this.app);
    const best = this.game.records.leaderboard.entries.at(0);
    this.hasGhost = !this.hasGhost;
    this.app.notify(!this.hasGhost ? nuguri.ghostOff : best ? nuguri.ghostOn(best.name) : nuguri.noGhost);
  }
}
