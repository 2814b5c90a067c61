import type { GameList, MenuEntry } from '../game-definition';
import { forEachOf, HandledKeys } from '../keys/keymap';
import { MENU_KEYS } from '../keys/shared';
import type { App, Mode, Pointer } from '../mode';
import { moveSelection, SINGLE_STEPS } from '../selection';
import type { Label } from '../text/languages';
import type { Overlay } from '../view';
import { SettingsMode } from './settings';

interface Choice {
  readonly label: Label;
  choose(): void;
}

/** Leads to everything. With no game below it, it is where leaving a game comes back to. */
export class MenuMode implements Mode {
  readonly keys = HandledKeys.of(MENU_KEYS, {
    ...forEachOf(SINGLE_STEPS, (step) => (this.selected = moveSelection(this.selected, this.choices().length, step))),
    accept: () => this.choose(),
  });
  private selected = 0;

  constructor(
    private readonly app: App,
    private readonly games: GameList,
    private readonly below: readonly Mode[],
  ) {}

  offers(command: string): boolean {
    return command !== 'back' || this.below.length > 0;
  }

  /** There is nothing to go back to from the bottom, and Esc must not exit by surprise. */
  intercept(key: string): boolean {
    return key === 'escape' && this.below.length === 0;
  }

  point({ action, item }: Pointer): void {
    if (action !== 'down' || item === undefined) return;
    this.selected = item;
    this.app.attempt(() => this.choose());
  }

  overlay(): Overlay {
    const items = this.choices().map(({ label: [label, value] }) => ({ label, value }));
    return { kind: 'dialog', title: this.app.t.common.menu, items, selected: this.selected };
  }

  private choose(): void {
    this.choices()[this.selected].choose();
  }

  private choices(): Choice[] {
    const { app, games, below } = this;
    const { menu } = app.t;
    const ofGames = (wanted: MenuEntry['section']): Choice[] =>
      games.flatMap((game) =>
        game.menu
          .filter(({ section }) => section === wanted)
          .map((entry) => ({ label: entry.label(game.text(app)), choose: () => entry.open(app, below) })),
      );
    return [
      ...(below.length > 0 ? [{ label: menu.resume, choose: () => app.close(this) }] : []),
      ...ofGames('play'),
      ...ofGames('create'),
      ...(app.watchLast ? [{ label: menu.watch, choose: app.watchLast }] : []),
      ...ofGames('review'),
      { label: menu.settings, choose: () => app.push(new SettingsMode(app, games)) },
      { label: menu.exit, choose: () => app.quit() },
    ];
  }
}
