import { helpOf, type Keymap } from '../keys/keymap';
import { HELP_KEYS } from '../keys/shared';
import type { App, Mode, Pointer } from '../mode';
import type { Overlay } from '../view';

export class HelpMode implements Mode {
  constructor(
    private readonly app: App,
    private readonly subject: Keymap,
  ) {}

  keymap(): Keymap {
    return HELP_KEYS;
  }

  run(): void {
    // Its keys are all common commands.
  }

  point({ action }: Pointer): void {
    if (action === 'down') this.app.close(this);
  }

  overlay(): Overlay {
    return helpOf(this.subject, this.app.t);
  }
}
