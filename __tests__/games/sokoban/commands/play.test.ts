import fs from 'node:fs';
import path from 'node:path';
import { COURSE, courseOf, MAPS } from '../../../support/course';
import { sokoban } from '../../../support/program';
import { tempFolder } from '../../../support/screen';

const ONE = courseOf(MAPS[0]);

function expectRefusal({ status, stdout, stderr }, cause: RegExp) {
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(cause) });
  expect(stderr).toMatch(/^sokoban: .*\n$/);
}

describe('finding the course', () => {
  test.each([
    [{ map: ONE }, 1],
    [{ 'map.txt': ONE }, 1],
    [{ 'map.txt': '#####\n#@$.#\n#####\n' }, 3],
    [{ map: 'the way to the shops' }, 3],
  ])('a course in the working folder comes before the one in the saves folder, case %#', (files, levels) => {
    const saves = tempFolder({ map: COURSE });
    expect(sokoban(tempFolder(files), ['--saves', saves, '--json']).json().levels).toBe(levels);
    expect(fs.readdirSync(saves)).toEqual(['map']);
  });

  test('with no course, map.txt is written and nothing else', () => {
    const folder = tempFolder();
    expect(sokoban(folder, ['--json'], 'e').json().levels).toBe(5);
    expect(fs.readdirSync(folder)).toEqual(['map.txt']);
  });

  test('the form that starts each map with "map" plays too', () => {
    const folder = tempFolder({
      map: 'map\r\n######\r\n#@ $O#\r\n######\r\nmap\r\n#####\r\n#O$@#\r\n#####\r\nend\r\n',
    });
    expect(sokoban(folder, ['--json'], 'll').json()).toMatchObject({ rules: 'classic', level: 2, levels: 2 });
  });
});

describe('bad input', () => {
  test('unequal boxes and goals in any map stop the program, with the map and both counts', () => {
    const folder = tempFolder({ map: courseOf(MAPS[0], MAPS[1], ['#######', '#@$$O.#', '#######']) });
    expectRefusal(sokoban(folder, [], 'e'), /map: map 3 \(line 12\): boxes \(\$: 2\) and goals \(O: 1\)/);
  });

  test.each([
    ['empty', '', /empty/],
    ['without a keeper', courseOf(['#####', '#.$O#', '#####']), /map 1 .*no keeper/],
    ['with two keepers', courseOf(['######', '#@$O@#', '######']), /map 1 .*2 keepers/],
    ['with a strange sign', courseOf(MAPS[0], ['#####', '#@$X#', '#####']), /map 2 .*"X" at line 8/],
    ['of six maps', courseOf(...MAPS, ...MAPS), /6 maps.*convert/],
    ['31 wide', courseOf(['#'.repeat(31), '#@$O#', '#####']), /31x3.*convert/],
  ])('a course that is %s is refused, and left as it was', (_, text, cause) => {
    const folder = tempFolder({ 'map.txt': text });
    expectRefusal(sokoban(folder, [], 'e'), cause);
    expect([fs.readdirSync(folder), fs.readFileSync(path.join(folder, 'map.txt'), 'utf8')]).toEqual([
      ['map.txt'],
      text,
    ]);
  });

  test.each([
    [['missing.sok'], /missing.sok: no such file/],
    [['.'], /folder/],
    [['notes.txt'], /notes.txt: no Sokoban level/],
    [['--level', '4'], /no level 4; it has levels 1 to 3/],
    [['--level', '0'], /--level.*whole number/],
    [['--name', 'r2d2'], /--name.*English letters/],
    [['--rules', 'mine'], /--rules.*classic, free/],
    [['--rule'], /unknown option/],
    [['one', 'two'], /too many arguments/],
  ])('sokoban %j is refused in one line', (args, cause) => {
    expectRefusal(sokoban(tempFolder({ map: COURSE, 'notes.txt': 'hello' }), args), cause);
  });

  test('a bad name line is refused before any key is played', () => {
    const folder = tempFolder({ map: COURSE });
    expectRefusal(sokoban(folder, [], 'j\x1b[2Jkmh\nj'), /line 1: .* is a bad name/);
    expect(fs.readdirSync(folder)).toEqual(['map']);
  });

  test('when saving fails, the game goes on and says so', () => {
    const folder = tempFolder({ map: COURSE, file: '' });
    const { status, stdout, stderr } = sokoban(folder, ['--saves', 'file/saves'], 'jsksjf');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/Could not save .*sokoban.txt/)]);
    expect(stdout).not.toContain('Saved.');
    expect(stdout).toContain('Loaded map 1 at 2 moves');
  });
});

test('--help gives examples, and --version the version', () => {
  const folder = tempFolder();
  for (const args of [['--help'], ['top', '--help']])
    expect(sokoban(folder, args)).toMatchObject({ status: 0, stdout: expect.stringContaining('Examples:\n  sokoban') });
  expect(sokoban(folder, ['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
});
