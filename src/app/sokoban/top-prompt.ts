import type { RuleSet } from '../../games/sokoban/rules';
import type { Keymap } from '../keys/keymap';
import { TOP_KEYS } from '../keys/sokoban';
import type { App, Mode } from '../mode';
import { RankingsMode } from '../modes/rankings';
import type { Show } from '../modes/watch';
import type { Source } from '../ports';
import type { Table } from '../standings';
import type { Overlay } from '../view';
import { levelAt, tableOf, tablesOf } from './levels';

/** The `t` command, waiting for a map number and Enter. Any other key cancels it and acts as usual. */
export class TopPrompt implements Mode {
  readonly isScriptable = true;
  digits = '';

  constructor(
    private readonly app: App,
    private readonly source: Source,
    private readonly rules: RuleSet,
    private readonly extras?: (table: Table) => Partial<Show>,
  ) {}

  keymap(): Keymap {
    return TOP_KEYS;
  }

  intercept(key: string): boolean {
    if (key === 'enter' || key === 'escape') return false;
    if (/^\d$/.test(key)) this.digits = (this.digits + key).slice(0, 9);
    else if (key === 'backspace') this.digits = this.digits.slice(0, -1);
    else {
      this.app.close(this);
      this.app.press(key);
    }
    return true;
  }

  run(): void {
    const { app, source, rules, digits } = this;
    if (digits === '') return app.replace(this, new RankingsMode(app, tablesOf(source, rules, app.t), this.extras));
    const number = Number(digits);
    const level = levelAt(source, number - 1);
    if (level) return app.replace(this, new RankingsMode(app, [tableOf(level, number, rules, app.t)], this.extras));
    app.close(this);
    app.notify(app.t.sokoban.noSuchMap(digits, source.collection.levels.length));
  }

  overlay(): Overlay {
    const { topTitle, topText } = this.app.t.sokoban;
    return { kind: 'dialog', title: topTitle, lines: [{ text: topText }], input: this.digits };
  }
}
