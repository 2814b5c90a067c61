import { draftScene } from '../../games/sokoban/engine/scene';
import type { Keymap } from '../keys/keymap';
import { NAME_KEYS } from '../keys/shared';
import type { App, Mode } from '../mode';
import { nameProblem } from '../player-name';
import { lastPlayer } from '../settings';
import { TextField } from '../text-field';
import type { Messages } from '../text/catalogue';
import type { Page, Splash } from '../view';

const YARD = draftScene(['###########', '#* @$  . *#', '###########']);
const PUSHING = {
  ...YARD,
  figures: YARD.figures.map((one) => (one.cell === YARD.focus ? { ...one, tile: 'keeper-right' } : one)),
};

export function titlePage(t: Messages, extra: Partial<Splash> = {}): Page {
  return { title: '', splash: { logo: 'SOKOBAN', scene: PUSHING, lines: [{ text: t.common.tagline }], ...extra } };
}

/** The title screen. It gives way to `next` once it has a good name. */
export class NameMode implements Mode {
  private readonly field: TextField;

  constructor(
    private readonly app: App,
    private readonly next: () => Mode,
  ) {
    const last = lastPlayer(app.ports.store);
    this.field = new TextField(last, last !== undefined);
  }

  keymap(): Keymap {
    return NAME_KEYS;
  }

  intercept(key: string): boolean {
    return key !== '?' && this.field.press(key);
  }

  paste(text: string): void {
    this.field.insert(text.trim());
  }

  run(): void {
    const problem = nameProblem(this.field.value);
    if (problem) {
      this.field.isOffer = true;
      return this.app.notify(this.app.t.common[problem], 'danger');
    }
    this.app.signIn(this.field.value);
    this.app.replace(this, this.next());
  }

  page(): Page {
    const { t } = this.app;
    const { value, isOffer } = this.field;
    const status = isOffer && !nameProblem(value) ? { text: t.common.nameOffer } : undefined;
    return { ...titlePage(t, { input: { label: t.common.nameLabel, value, isOffer } }), status };
  }
}
