import type { Keymap } from '../keys/keymap';
import { SETTINGS_KEYS } from '../keys/shared';
import type { App, Mode, Pointer } from '../mode';
import { moveSelection } from '../selection';
import { CHOICES, SETTINGS } from '../settings';
import type { Overlay } from '../view';

export class SettingsMode implements Mode {
  private selected = 0;

  constructor(private readonly app: App) {}

  keymap(): Keymap {
    return SETTINGS_KEYS;
  }

  run(command: 'previous' | 'next' | 'less' | 'more'): void {
    if (command === 'previous' || command === 'next') {
      this.selected = moveSelection(this.selected, SETTINGS.length, command);
      return;
    }
    const name = SETTINGS[this.selected];
    const values: readonly string[] = CHOICES[name];
    const current = values.indexOf(this.app.settings[name]);
    this.app.configure({
      [name]: values[moveSelection(current, values.length, command === 'more' ? 'next' : 'previous')],
    });
    if (name === 'rules') this.app.notify(this.app.t.settings.rulesLater);
  }

  point({ action, item }: Pointer): void {
    if (action !== 'down' || item === undefined) return;
    this.selected = item;
    this.run('more');
  }

  overlay(): Overlay {
    const { title, names, values } = this.app.t.settings;
    const items = SETTINGS.map((name) => ({ label: names[name], value: `‹ ${values[this.app.settings[name]]} ›` }));
    return { kind: 'dialog', title, items, selected: this.selected };
  }
}
