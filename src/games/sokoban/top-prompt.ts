import type { Keymap } from '../../shell/keys/keymap';
import type { RankingTable } from '../../shell/leaderboards';
import type { App, Mode } from '../../shell/mode';
import { RankingsMode } from '../../shell/modes/rankings';
import type { Replay } from '../../shell/modes/watch';
import type { Overlay } from '../../shell/view';
import type { RuleSet } from './engine/rules';
import { TOP_KEYS } from './keys';
import { levelAt, levelTable, tablesOf } from './levels';
import type { LevelSource } from './library/level-files';

/** The `t` command, waiting for a map number and Enter. Any other key cancels it and acts as usual. */
export class TopPrompt implements Mode {
  readonly isScriptable = true;
  digits = '';

  constructor(
    private readonly app: App,
    private readonly source: LevelSource,
    private readonly rules: RuleSet,
    private readonly extras?: (table: RankingTable) => Partial<Replay>,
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
    if (level) return app.replace(this, new RankingsMode(app, [levelTable(level, number, rules, app.t)], this.extras));
    app.close(this);
    app.notify(app.t.sokoban.noSuchMap(digits, source.collection.levels.length));
  }

  overlay(): Overlay {
    const { topTitle, topText } = this.app.t.sokoban;
    return { kind: 'dialog', title: topTitle, lines: [{ text: topText }], input: this.digits };
  }
}
