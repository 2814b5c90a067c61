import fs from 'node:fs';
import path from 'node:path';
import { LevelDocument } from '../../../../src/games/sokoban/editor/level-document';
import { startEditor } from '../../../../src/games/sokoban/editor/start';
import { levelFiles } from '../../../../src/games/sokoban/library/level-files';
import { ASCII, openScreen, type ScreenOptions, tempFolder } from '../../../support/screen';

export const CORRIDOR = '#######\n#@ $ .#\n#######\n';

export const SET = `Collection: Yard
A note on the set.

First

${CORRIDOR}Author: kmh
Mood: calm

Solution
rRR

Second

######
#-.$@#
######
`;

interface Options extends ScreenOptions {
  /** What the file holds; it is left alone if this is missing. */
  text?: string | Uint8Array;
  fileName?: string;
}

/** The editor on a file in the saves folder, in ASCII, where a cell is two characters. */
export async function openEditor({ text, fileName = 'mine.sok', level = 1, ...options }: Options = {}) {
  const saves = options.saves ?? tempFolder();
  const file = path.join(saves, fileName);
  if (text !== undefined) fs.writeFileSync(file, text);
  let document: LevelDocument;
  const screen = await openScreen({
    capabilities: ASCII,
    ...options,
    saves,
    start: (app) =>
      startEditor(app, (document = new LevelDocument(app, levelFiles(app.ports.files).edit(file), level - 1))),
  });
  /** Where a cell is on the screen, counted from the keeper. */
  const beside = (x: number, y: number): [number, number] => {
    const [left, top] = screen.find('@@');
    return [left + 2 * x, top + y];
  };
  return {
    ...screen,
    file,
    beside,
    rows: () => document.edits.entry.rows,
    titles: () => document.edits.collection.levels.map(({ title }) => title),
    onDisk: () => fs.readFileSync(file, 'utf8'),
    /** Every line, joined again where it was wrapped. */
    prose: () => screen.text().replace(/[|\s]+/g, ' '),
    async drag(from: [number, number], to: [number, number], button = 0) {
      await screen.mouse(button, ...from);
      await screen.mouse(32 + button, ...to);
      await screen.mouse(button, ...to, 'm');
    },
    async solve() {
      await screen.wait(500);
      await screen.finishJobs();
    },
  };
}
