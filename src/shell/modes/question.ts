import { type Keymap, keyName } from '../keys/keymap';
import type { App, CommonCommand, Mode, Pointer } from '../mode';
import type { Line, Overlay } from '../view';

/** A dialog whose answers are the hinted keys of a context. It closes before the answer's action runs. */
export class QuestionMode<Command extends string> implements Mode<Command> {
  readonly isScriptable = true;

  constructor(
    private readonly app: App,
    private readonly keys: Keymap<Command>,
    private readonly lines: readonly Line[],
    private readonly actions: Readonly<Record<Exclude<Command, CommonCommand>, () => void>>,
  ) {}

  keymap(): Keymap<Command> {
    return this.keys;
  }

  run(command: Exclude<Command, CommonCommand>): void {
    this.app.close(this);
    this.actions[command]();
  }

  point({ action, item }: Pointer): void {
    const answer = item === undefined ? undefined : this.answers()[item];
    if (action === 'down' && answer) this.app.press(answer.keys[0]);
  }

  overlay(): Overlay {
    const { t } = this.app;
    const items = this.answers().map(({ keys, label }) => ({ key: keyName(keys[0]), label: label(t)[1] }));
    return { kind: 'dialog', title: this.keys.title(t), lines: this.lines, items };
  }

  private answers(): Keymap['bindings'] {
    return this.keys.bindings.filter(({ hint }) => hint);
  }
}
