import { commandFor, type Keymap } from '../../shell/keys/keymap';
import type { App, Mode } from '../../shell/mode';
import { NUGURI_OPENING_KEYS } from '../../shell/real-time/keys';
import type { Line, Page } from '../../shell/view';
import { NUGURI } from './engine/rules';
import { parseStages } from './engine/stage';
import { NuguriMode } from './play';
import type { NuguriSetup } from './setup';

const PICTURE = [
  '             C C E',
  '       C  #H######',
  '      C    H',
  '  S        H   X',
  '##################',
].join('\n');

/** The title screen. `index` is the stage that the first game starts at. */
export class NuguriOpening implements Mode {
  constructor(
    private readonly app: App,
    private readonly course: NuguriSetup,
    private readonly index = 0,
  ) {}

  keymap(): Keymap {
    return NUGURI_OPENING_KEYS;
  }

  /** Any other key leaves. The mouse wheel is no key. */
  intercept(key: string): boolean {
    if (commandFor(NUGURI_OPENING_KEYS, key) || key.startsWith('wheel')) return false;
    this.app.close(this);
    return true;
  }

  run(): void {
    this.app.replace(this, new NuguriMode(this.app, this.course, this.index));
  }

  page(): Page {
    const { tagline, choose } = this.app.t.arcade.nuguri;
    const lines: Line[] = [{ text: tagline }, { text: choose, tone: 'accent' }];
    return { title: '', splash: { logo: 'NUGURI', scene: NUGURI.scene(NUGURI.start(parseStages(PICTURE), 0)), lines } };
  }
}
