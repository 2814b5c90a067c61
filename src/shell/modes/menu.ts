import { NuguriOpening } from '../../games/nuguri/opening';
import { shippedNuguri } from '../../games/nuguri/setup';
import { SnakeOpening } from '../../games/snake/opening';
import { shippedSnake } from '../../games/snake/setup';
import { editCopy } from '../../games/sokoban/editor/start';
import { EndlessMode, startDaily } from '../../games/sokoban/free/series';
import { startCampaign } from '../../games/sokoban/library/campaign';
import { levelFiles } from '../../games/sokoban/library/level-files';
import { LibraryMode } from '../../games/sokoban/library/library';
import { StatisticsMode } from '../../games/sokoban/library/statistics';
import { startSokoban } from '../../games/sokoban/start';
import type { Keymap } from '../keys/keymap';
import { MENU_KEYS } from '../keys/shared';
import type { App, Mode, Pointer } from '../mode';
import { moveSelection } from '../selection';
import type { Messages } from '../text/catalogue';
import type { Overlay } from '../view';
import { SettingsMode } from './settings';

type Choice = keyof Messages['menu'];

/** Leads to everything. With no game below it, it is where leaving a game comes back to. */
export class MenuMode implements Mode {
  private selected = 0;

  constructor(
    private readonly app: App,
    private readonly below: readonly Mode[],
  ) {}

  keymap(): Keymap {
    return MENU_KEYS;
  }

  offers(command: string): boolean {
    return command !== 'back' || this.below.length > 0;
  }

  /** There is nothing to go back to from the bottom, and Esc must not exit by surprise. */
  intercept(key: string): boolean {
    return key === 'escape' && this.below.length === 0;
  }

  run(command: 'previous' | 'next' | 'accept'): void {
    const choices = this.choices();
    if (command === 'accept') this.app.attempt(choices[this.selected][1]);
    else this.selected = moveSelection(this.selected, choices.length, command);
  }

  point({ action, item }: Pointer): void {
    if (action !== 'down' || item === undefined) return;
    this.selected = item;
    this.run('accept');
  }

  overlay(): Overlay {
    const { menu, common } = this.app.t;
    const items = this.choices().map(([choice]) => ({ label: menu[choice][0], value: menu[choice][1] }));
    return { kind: 'dialog', title: common.menu, items, selected: this.selected };
  }

  private choices(): [Choice, () => void][] {
    const { app, below } = this;
    const actions: Partial<Record<Choice, () => void>> = {
      resume: below.length > 0 ? () => app.close(this) : undefined,
      campaign: () => app.launch(startCampaign(app)),
      course: () =>
        app.launch(startSokoban(app, levelFiles(app.ports.files).course(), { resume: 'ask', from: 'menu' })),
      library: () => app.push(new LibraryMode(app)),
      daily: () => app.push(startDaily(app)),
      endless: () => app.push(new EndlessMode(app)),
      snake: () => app.launch(new SnakeOpening(app, shippedSnake(app.ports.files))),
      nuguri: () => app.launch(new NuguriOpening(app, shippedNuguri(app.ports.files))),
      editor: () => editCopy(app, below.findLast((mode) => mode.entry)?.entry?.()),
      watch: app.watchLast,
      statistics: () => app.push(new StatisticsMode(app)),
      settings: () => app.push(new SettingsMode(app)),
      exit: () => app.quit(),
    };
    return Object.entries(actions).flatMap(([choice, action]): [Choice, () => void][] =>
      action ? [[choice as Choice, action]] : [],
    );
  }
}
