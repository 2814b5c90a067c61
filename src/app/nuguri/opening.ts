import { NUGURI } from '../../games/nuguri/rules';
import { parseStages } from '../../games/nuguri/stage';
import { NUGURI_OPENING_KEYS } from '../keys/arcade';
import { commandFor, type Keymap } from '../keys/keymap';
import type { App, Mode } from '../mode';
import type { Line, Page } from '../view';
import type { NuguriCourse } from './course';
import { NuguriMode } from './play';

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
    private readonly course: NuguriCourse,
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
