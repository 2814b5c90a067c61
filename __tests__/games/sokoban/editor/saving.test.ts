import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { parseCollection } from '../../../../src/games/sokoban/engine/formats/collection-file';
import { levelFiles } from '../../../../src/games/sokoban/library/level-files';
import { ASCII, openScreen, tempFolder } from '../../../support/screen';
import { CORRIDOR, openEditor, SET } from './support';

const SAVE_AS = '\x0f';
const CLEAR = '\x15';
const COURSE = '1\n#######\n#@.$.O#\n#######\ne\n';
const titlesIn = (text: string) => parseCollection(text).levels.map(({ title }) => title);

describe('saving', () => {
  test('changes only the board that was drawn on, and undo goes back past a save', async () => {
    const editor = await openEditor({ text: SET, level: 2 });
    await editor.press('|s');
    expect(editor.onDisk()).toBe(SET.replace('#-.$@#', '#@$. #'));
    await editor.press('us');
    expect(editor.onDisk()).toBe(SET);
  });

  test('a solution turns with its board, and goes when it no longer solves it', async () => {
    const editor = await openEditor({ text: SET });
    await editor.press(']s');
    expect(parseCollection(editor.onDisk()).levels[0].solutions[0].moves).toBe('dDD');
    await editor.press('u#s');
    expect(editor.prose()).toContain('Left out 1 solution');
    expect(editor.onDisk()).not.toContain('rRR');
    expect(editor.onDisk()).toContain('Mood: calm');
  });

  test('an unfinished game is kept, but not a solution that has become one', async () => {
    const editor = await openEditor({ text: '########\n#@ $ . #\n########\n\nSolution\nrRR\n\nGame\nrR\n' });
    await editor.press('llx', 'l.s');
    expect(parseCollection(editor.onDisk()).levels[0].solutions.map(({ moves }) => moves)).toEqual(['rR']);
  });

  test('levels are added, copied, named, reordered and deleted', async () => {
    const editor = await openEditor({ text: SET });
    await editor.press('tab', 'c', 't', ' again', 'enter', ']', 'n', 't', 'Room', 'enter', 'b', 'lee', 'enter');
    await editor.press('home', 'x', 'T', 's', 'enter', 's');
    const { title, levels } = parseCollection(editor.onDisk());
    expect(title).toBe('Yards');
    expect(levels.map((entry) => `${entry.title}/${entry.author}`)).toEqual(['Second/', 'First again/kmh', 'Room/lee']);
    await editor.press('xxx');
    expect(editor.statusBar()).toContain('at least one level');
  });

  test('pasted levels take the place of the empty room, and other text is refused', async () => {
    const editor = await openEditor({ fileName: 'new.slc' });
    await editor.paste('hello');
    expect(editor.statusBar()).toContain('no Sokoban level');
    await editor.paste(SET);
    await editor.press('s');
    expect(editor.onDisk()).toContain('<Level Id="First"');
    expect(titlesIn(editor.onDisk())).toEqual(['First', 'Second']);
  });

  test('asks before it overwrites a file that changed on disk, or another file', async () => {
    const editor = await openEditor({ text: SET });
    fs.writeFileSync(editor.file, CORRIDOR);
    await editor.press('|s');
    expect(editor.text()).toContain('mine.sok has changed on disk');
    await editor.press('escape');
    expect(editor.onDisk()).toBe(CORRIDOR);
    await editor.press('so');
    expect(titlesIn(editor.onDisk())).toEqual(['First', 'Second']);
    fs.writeFileSync(path.join(editor.saves, 'mine-2.sok'), 'a letter');
    await editor.press(SAVE_AS, 'enter');
    expect(editor.text()).toContain('mine-2.sok already exists');
  });

  test('a read-only file is left alone, and the work can be saved elsewhere', async () => {
    const editor = await openEditor({ text: SET });
    fs.chmodSync(editor.file, 0o444);
    await editor.press('|', 'q', 's');
    expect(editor.prose()).toContain('Not saved: mine.sok: it is read-only.');
    expect(editor.controller.hasQuit).toBe(false);
    await editor.press(SAVE_AS, 'enter');
    expect(editor.saved('mine-2.sok')).toContain('#. $ @#');
    expect(editor.onDisk()).toBe(SET);
  });

  test('a zip archive is never written to', async () => {
    const zip = Buffer.from(zipSync({ 'a.sok': Buffer.from(SET) }));
    const editor = await openEditor({ text: zip, fileName: 'set.zip' });
    await editor.press('|s', CLEAR, editor.file, 'enter');
    expect(fs.readFileSync(editor.file)).toEqual(zip);
    await editor.press(CLEAR, path.join(editor.saves, 'out.sok'), 'enter');
    expect(titlesIn(editor.saved('out.sok'))).toEqual(['First', 'Second']);
  });
});

describe('the course', () => {
  test('keeps its format, and refuses titles and a sixth map', async () => {
    const editor = await openEditor({ text: COURSE, fileName: 'map.txt' });
    await editor.press('|s');
    expect(editor.onDisk()).toBe('1\n#######\n#O.$.@#\n#######\ne\n');
    await editor.press('t');
    expect(editor.statusBar()).toContain('no titles or authors');
    await editor.press('nnnnn');
    expect(editor.statusBar()).toContain('5 maps at most');
    await editor.press('s');
    expect(parseCollection(editor.onDisk())).toMatchObject({ format: 'map', levels: { length: 5 } });
  });

  test('says why a board does not fit, and saves it in another format', async () => {
    const editor = await openEditor({ text: COURSE, fileName: 'map.txt' });
    await editor.press('*');
    expect(editor.statusBar()).toContain('no sign for a box on a goal');
    await editor.press('s');
    expect(editor.prose()).toContain('Not saved: level 1');
    expect(editor.onDisk()).toBe(COURSE);
    await editor.press(SAVE_AS, 'enter');
    expect(editor.saved('map.sok')).toBe('#######\n#@*$ .#\n#######\n');
  });
});

describe('unsaved work', () => {
  test('q leaves at once when there is none, and otherwise asks', async () => {
    const untouched = await openEditor();
    await untouched.press('q');
    expect(untouched.controller.hasQuit).toBe(true);
    expect(fs.existsSync(untouched.file)).toBe(false);

    const editor = await openEditor({ text: SET });
    await editor.press('|');
    await editor.wait(3000);
    await editor.press('q');
    expect(editor.text()).toContain('Save your changes?');
    await editor.press('!');
    expect(editor.controller.hasQuit).toBe(true);
    expect(editor.onDisk()).toBe(SET);
    expect((await openEditor({ saves: editor.saves })).text()).not.toContain('Unsaved work');
  });

  test.each([[['ctrl-c']], [['q', 'k']], [['?', 'q']], [['escape', 'q']]])('comes back after %j', async (keys) => {
    const first = await openEditor({ text: SET });
    await first.press('tab', ']', 'escape', '|', ...keys);
    expect(first.controller.hasQuit).toBe(true);
    // Leaving at the offer must not lose the draft.
    await (await openEditor({ saves: first.saves })).press('ctrl-c');
    const second = await openEditor({ saves: first.saves });
    expect(second.text()).toMatch(/unsaved work on mine.sok, from .*\n.* 2026-03-14\./);
    await second.press('enter', 's');
    expect(titlesIn(second.onDisk())).toEqual(['Second', 'First']);
    expect(second.onDisk()).toMatch(/#-\.\$@#[^]*#\. \$ @#[^]*Mood: calm[^]*lLL/);
    expect((await openEditor({ saves: first.saves })).text()).not.toContain('unsaved work');
  });

  test('is written within seconds, and after a save refers to the saved file', async () => {
    const first = await openEditor({ text: SET });
    await first.press('tab', ']', 's', 'n');
    await first.wait(2000);
    const second = await openEditor({ saves: first.saves });
    await second.press('enter');
    expect(second.titles()).toEqual(['Second', 'First', '']);
  });

  test('is added to a file that has changed since', async () => {
    const first = await openEditor({ text: SET });
    await first.press('|', 'ctrl-c');
    const second = await openEditor({ saves: first.saves, text: `Other\n\n${CORRIDOR}` });
    expect(second.prose()).toContain('The file has changed since');
    await second.press('enter');
    expect(second.titles()).toEqual(['Other', 'First']);
    expect(second.rows()[1]).toBe('#. $ @#');
  });

  test('is spoken of when the menu opens', async () => {
    const editor = await openEditor({ text: SET });
    await editor.press('|', 'escape');
    expect(editor.prose()).toContain('kept as a draft');
  });

  test('a draft of format 1 is still read, and a damaged one is set aside', async () => {
    const saves = tempFolder();
    const drawn = { title: 'Old', author: '', rows: ['#####', '#@$.#', '#####'], notes: [], solutions: [] };
    const line = (levels: unknown) =>
      `path=${JSON.stringify(path.join(saves, 'mine.sok'))} date=2026-01-02 index=0 levels=${JSON.stringify(JSON.stringify(levels))}\n`;
    fs.writeFileSync(path.join(saves, 'drafts.txt'), `sokoban-arcade drafts 1\n${line([drawn])}${line([null])}end\n`);
    const editor = await openEditor({ saves });
    await editor.press('enter');
    expect(editor.titles()).toEqual(['Old']);
    expect(editor.prose()).toContain('drafts.txt was damaged');
  });
});

test('copies from the menu gather in one file in the library, and Esc goes back', async () => {
  const game = await openScreen({ levels: SET, capabilities: ASCII });
  await game.choose('Editor');
  await game.press('enter', '|', 'escape', 's');
  expect(game.statusBar()).toContain('Saved my-levels.sok.');
  await game.press('escape', 'tab', 'down', 'c', 'enter', 's');
  const [shelf] = levelFiles(game.controller.ports.files)
    .libraryFiles()
    .filter(({ kind }) => kind === 'imported');
  expect(titlesIn(fs.readFileSync(shelf.path, 'utf8'))).toEqual(['First', 'Second']);
  expect(game.saved('levels.txt')).toBe(SET);
});
