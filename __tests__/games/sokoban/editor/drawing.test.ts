import fs from 'node:fs';
import { COLOUR, LARGE } from '../../../support/screen';
import { CORRIDOR, openEditor, SET } from './support';

const ROOM = ['#########', '#       #', '#       #', '#   @   #', '#       #', '#       #', '#########'];
const room = (changes: Record<number, string>) => ROOM.map((row, y) => changes[y] ?? row);

describe('by keys', () => {
  test('a newcomer draws a level, hears that it is solvable, and saves it', async () => {
    const editor = await openEditor();
    expect(editor.text()).toMatchSnapshot();
    await editor.press('2', 'space');
    expect(editor.statusBar()).toContain('1 box but 0 goals.');
    await editor.press('left', 'left', '3', 'space');
    await editor.solve();
    expect(editor.statusBar()).toContain('Solvable in 2 pushes, the fewest possible.');
    await editor.press('s');
    expect(editor.onDisk()).toBe(`${room({ 3: '#. $@   #' }).join('\n')}\n`);
  });

  test('a goal goes under a box, and the eraser takes off a layer at a time', async () => {
    const editor = await openEditor();
    const seen = [];
    for (const keys of ['$', '3 ', 'x', 'x', '+']) seen.push((await editor.press(keys), editor.rows()[3]));
    expect(seen).toEqual(['#  $@   #', '#  *@   #', '#  .@   #', '#   @   #', '#  +    #']);
  });

  test('lines and rectangles are one step of the history each, and Esc drops one that is unfinished', async () => {
    const editor = await openEditor();
    await editor.press('k', 'r', 'lljj', 'space');
    const ring = room({ 2: '#  ###  #', 3: '#  #@#  #', 4: '#  ###  #' });
    expect(editor.rows()).toEqual(ring);
    await editor.press('3i', 'kkk', 'i');
    expect(editor.rows().map((row) => row[5])).toEqual([...'#....##'].with(5, ' '));
    await editor.press('f', 'hh', 'escape', 'u');
    expect(editor.rows()).toEqual(ring);
    await editor.press('u');
    expect(editor.rows()).toEqual(ROOM);
    expect(editor.text()).not.toContain('unsaved');
    await editor.press('y');
    expect(editor.rows()).toEqual(ring);
  });

  test('the board grows under a trail that runs off its edge', async () => {
    const editor = await openEditor({ text: CORRIDOR });
    await editor.press('kkk', 'shift-up', 'shift-up', 'K');
    expect(editor.rows()).toEqual(['  #', '  #', '  #', '#######', '#@ $ .#', '#######']);
  });

  test('a block is moved, or copied without the keeper', async () => {
    const editor = await openEditor();
    await editor.press('$', 'g', 'l', 'space', 'k', 'space');
    expect(editor.rows()).toEqual(room({ 2: '#  $@   #', 3: '#       #' }));
    await editor.press('c', 'h', 'space', 'jj', 'space');
    expect(editor.rows()).toEqual(room({ 2: '#  $@   #', 3: '#       #', 4: '#  $    #' }));
  });

  test('rotating, mirroring, stretching and resizing', async () => {
    const editor = await openEditor({ text: CORRIDOR });
    await editor.press(')');
    expect(editor.rows()[1]).toBe('#@  $ .#');
    await editor.press('(', '|');
    expect(editor.rows()[1]).toBe('#. $ @#');
    await editor.press('z', '2x900', 'enter');
    expect(editor.statusBar()).toContain('two numbers from 3 to 255');
    await editor.press('\x15', '8x4', 'enter');
    expect(editor.rows()).toEqual(['########', '#. $ @ #', '#      #', '########']);
    await editor.press(']');
    expect(editor.rows().slice(0, 2)).toEqual(['####', '# .#']);
  });

  test('a board stops growing at 255', async () => {
    const editor = await openEditor({ text: CORRIDOR });
    await editor.press('z', '255x255', 'enter', 'kkk', 'space');
    expect(editor.statusBar()).toContain('255 at most');
    expect(editor.fact('Size')).toBe('255x255');
  });

  test('the blank edge of an open level stays part of it', async () => {
    const editor = await openEditor({ text: '-## ##-\n-#@$.#-\n-#####-\n' });
    await editor.press('|');
    expect(editor.rows().map((row) => row.trimEnd())).toEqual([' ## ##', ' #.$@#', ' #####']);
    expect(editor.fact('Size')).toBe('7x3');
  });
});

describe('by mouse', () => {
  test('a drag is one stroke with no holes, and the right button erases', async () => {
    const editor = await openEditor();
    await editor.drag(editor.beside(-3, -1), editor.beside(2, -1));
    expect(editor.rows()[2]).toBe('####### #');
    await editor.click(...editor.beside(0, -1), 2);
    expect(editor.rows()[2]).toBe('#### ## #');
    await editor.press('uu');
    expect(editor.rows()).toEqual(ROOM);
  });

  test('the hints and the wheel pick the brush, and a drag spans a shape', async () => {
    const editor = await openEditor();
    await editor.click(...editor.find('2 box'));
    await editor.press('wheel-down', 'f');
    await editor.drag(editor.beside(1, 1), editor.beside(3, 2));
    expect(editor.rows()).toEqual(room({ 4: '#    ...#', 5: '#    ...#' }));
  });

  test('drawing on the margin makes a new margin', async () => {
    const editor = await openEditor();
    for (const x of [5, 6, 7]) await editor.click(...editor.beside(x, 0));
    expect(editor.rows()[3]).toBe('#   @   ####');
  });

  test('a board larger than the screen holds still under the pointer', async () => {
    const editor = await openEditor({ text: CORRIDOR });
    await editor.press('z', '80x80', 'enter');
    const before = editor.find('@@');
    await editor.click(...editor.beside(22, 15));
    expect(editor.find('@@')).toEqual(before);
    expect(editor.rows()[16][23]).toBe('#');
  });
});

describe('what is wrong', () => {
  test.each([
    ['#######\n#@ $ .#\n### ###', 'The walls are open'],
    ['#######\n#$ @ .#\n#######', 'The crossed boxes'],
    ['#######\n#$ @  #\n#######', 'The crossed boxes'],
    ['#########\n#@ $ .#$#\n#########', 'walled off'],
    ['#######\n#  $ .#\n#######', 'There is no keeper.'],
    ['#######\n#@ $@.#\n#######', 'There are 2 keepers.'],
    ['########\n#@ $$..#\n########', 'The crossed boxes'],
    ['#######\n#@. $ #\n#######', 'proved that this level cannot be solved'],
  ])('%j', async (text, expected) => {
    const editor = await openEditor({ text });
    await editor.press('h');
    await editor.solve();
    expect(editor.statusBar()).toContain(expected);
  });

  test('the solver waits for a pause, and drops a board that has changed', async () => {
    const editor = await openEditor({ text: CORRIDOR });
    await editor.press('|||');
    expect(editor.jobs.waiting).toHaveLength(0);
    await editor.wait(500);
    expect(editor.jobs.waiting.map(({ job }) => job.rows[1])).toEqual(['#. $ @#']);
    await editor.press('|');
    expect(editor.jobs.waiting).toHaveLength(0);
  });

  test('a solution is called the fewest only once that is proved', async () => {
    const editor = await openEditor({ text: CORRIDOR });
    await editor.press('h');
    await editor.wait(500);
    editor.jobs.waiting.shift().handlers.done({ status: 'solved', solution: 'rRR', optimal: null });
    editor.jobs.waiting.shift().handlers.done({ status: 'gave-up' });
    await editor.wait(0);
    expect(editor.statusBar()).toContain('Solvable in 2 pushes; fewer may do.');
    await editor.press('o');
    expect(editor.text()).toContain('REPLAY');
  });
});

test('test play comes back to the drawing, and records nothing', async () => {
  const editor = await openEditor({ text: CORRIDOR });
  const before = fs.readdirSync(editor.saves);
  await editor.press('p', 'l');
  await editor.click(...editor.beside(1, 0));
  await editor.click(...editor.beside(3, 0));
  expect(editor.statusBar()).toContain('Solved in 3 moves and 2 pushes.');
  await editor.press('p');
  await editor.wait(5000);
  expect(editor.text()).toContain('Brush');
  expect(fs.readdirSync(editor.saves)).toEqual(before);
});

describe('screens', () => {
  test('the help and the list of levels at 80x24', async () => {
    const editor = await openEditor({ text: SET });
    await editor.press('?');
    expect(editor.text()).toMatchSnapshot();
    await editor.press('escape', 'tab');
    expect(editor.text()).toMatchSnapshot();
  });

  test('a level with faults, large and in colour', async () => {
    const editor = await openEditor({ size: LARGE, capabilities: COLOUR });
    await editor.press('.', 'hhkk', '$', 'jjh', 'x', 'l');
    expect(editor.screen()).toMatchSnapshot();
  });
});

test('in test play, the key that leaves lets go of a clicked box', async () => {
  const editor = await openEditor({ text: CORRIDOR });
  await editor.press('t', 'x', 'enter', 'p');
  await editor.click(...editor.beside(2, 0));
  expect(editor.text()).toContain('@@  ><');
  await editor.press('q', 'escape');
  expect(editor.text()).toContain('@@  []');
});
