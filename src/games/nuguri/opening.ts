import { commandFor, HandledKeys } from '../../shell/keys/keymap';
import type { App, Mode } from '../../shell/mode';
import type { Page, TextLine } from '../../shell/view';
import { NUGURI } from './engine/rules';
import { parseStages } from './engine/stage';
import { NUGURI_OPENING_KEYS } from './keys';
import { NuguriMode } from './play';
import type { NuguriSetup } from './setup';
import { messages } from './text';

const PICTURE = [
  '             C C E',
  '       C  #H######',
  '      C    H',
  '  S        H   X',
  '##################',
].join('\n');

/** The title screen. `index` is the stage that the first game starts at. */
export class NuguriOpening implements Mode {
  readonly keys = HandledKeys.of(NUGURI_OPENING_KEYS, {
    play: () => this.app.replace(this, new NuguriMode(this.app, this.setup, this.index)),
  });

  constructor(
    private readonly app: App,
    private readonly setup: NuguriSetup,
    private readonly index = 0,
  ) {}

  /** Any other key leaves. Turning the mouse wheel does not count as a key. */
  intercept(key: string): boolean {
    if (commandFor(NUGURI_OPENING_KEYS, key) || key.startsWith('wheel')) return false;
    this.app.close(this);
    return true;
  }

  page(): Page {
    const { tagline, choose } = messages(this.app).nuguri;
    const lines: TextLine[] = [{ text: tagline }, { text: choose, tone: 'accent' }];
    return { title: '', splash: { logo: 'NUGURI', scene: NUGURI.scene(NUGURI.start(parseStages(PICTURE), 0)), lines } };
  }
}
