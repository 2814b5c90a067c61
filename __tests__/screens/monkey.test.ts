import { Random } from '../../src/core/random';
import { hall, PAIR } from '../support/boards';
import { ASCII, COLOUR, NO_COLOUR, openScreen, tempFolder } from '../support/screen';

const NAMED =
  'up down left right enter enter tab space escape backspace delete home end pageup pagedown shift-left shift-down wheel-up';
const KEYS = [...NAMED.split(' '), ...'abcdfghijklmnoprstuvwxyzHJKL0123#$@.*+-!%<>[]/?한'];
const PASTES = ['rrR', '#####\n#@$.#\n#####', '{bold}\x07', ''];
const ENTRIES = 12;

/** Widgets paint only what has changed, and a resize makes them paint everything. */
async function expectNothingStale(game) {
  const pieced = game.screen();
  await game.resize(...game.size());
  expect(pieced).toBe(game.screen());
}

/** Starts from each entry of the menu, so that every screen is reached. */
describe.each([
  ['colour', COLOUR, 'en', PAIR],
  ['no colour', NO_COLOUR, 'ko', hall(40)],
  ['ASCII', ASCII, 'en', undefined],
])('random keys, clicks and resizes, in %s', (_, capabilities, language, levels) => {
  test.each([...Array(ENTRIES).keys()])('after menu entry %i', async (entry) => {
    const random = new Random(entry * 31 + capabilities.colours + language.charCodeAt(0));
    // Prompts for a path take whatever is typed, so the working folder must be one to throw away.
    const home = process.cwd();
    process.chdir(tempFolder());
    try {
      const game = await openScreen({ levels, capabilities, settings: { language } });
      // Nothing may be written outside it either.
      const isPrompt = () => game.controller.view().overlay?.['input'] !== undefined;
      await game.press('escape', ...Array(entry).fill('down'), 'enter');
      for (let step = 0; step < 150 && !game.controller.hasQuit; step++) {
        const kind = random.below(20);
        const key = random.pick(KEYS);
        if (kind === 0)
          await game.resize(
            ...random.pick<[number, number]>([
              [1, 1],
              [30, 9],
              [80, 22],
              [80, 24],
              [81, 25],
              [131, 37],
            ]),
          );
        else if (kind === 1) await game.wait(random.below(3000));
        else if (kind === 2) await game.paste(random.pick(PASTES));
        else if (kind === 3) await game.finishJobs(5);
        else if (kind < 7)
          await game.mouse(
            random.pick([0, 0, 2, 32]),
            random.below(80),
            random.below(21),
            random.pick(['M', 'M', 'm']),
          );
        else if (!isPrompt() || !'/.'.includes(key)) await game.press(key);
        if (game.lines().length < 22 && random.below(3) === 0) await game.resize(80, 24);
        if (step % 25 === 24) await expectNothingStale(game);
      }
      await game.resize(80, 24);
      expect(game.controller.hasQuit || game.statusBar().trim() !== '').toBe(true);
      await game.press('ctrl-c');
      expect(game.controller.hasQuit).toBe(true);
      expect(game.controller.warnings).toEqual([]);
    } finally {
      process.chdir(home);
    }
  });
});
