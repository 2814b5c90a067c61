import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { tempFolder } from '../support/screen';
import { migratedText, oldSaves } from './support/fixtures';
import { describePosix, eventually, litter, saved, savedPath, script, startOnTerminal } from './support/running';
import { classic, CORRIDORS, mention, NAMES, WHOLE, WRITERS } from './support/writers';

const COURSE = fs.readFileSync(path.join(__dirname, '../../assets/map.txt'), 'utf8');
const LONG_AGO = new Date('2020-01-01');

describe('twelve processes at once', () => {
  test.each(WRITERS)('keep everything from $what', async ({ play, files }) => {
    const folder = tempFolder();
    const ends = await Promise.all(NAMES.map((name) => play(folder, name)));
    expect(ends.map(({ status, stderr }) => [status, stderr])).toEqual(NAMES.map(() => [0, '']));
    for (const file of files) {
      expect(saved(folder, file)).toMatch(WHOLE);
      for (const name of NAMES) expect(saved(folder, file)).toMatch(mention(name));
    }
    expect(litter(folder)).toEqual([]);
  });

  test('all find a whole course in a new folder', async () => {
    const folder = tempFolder();
    const ends = await Promise.all(NAMES.map((name) => script(folder, ['--name', name, '--json'], 'ks')));
    expect(ends.map(({ stdout }) => JSON.parse(stdout).levels)).toEqual(NAMES.map(() => 5));
    expect(saved(folder, 'map.txt')).toBe(COURSE);
    expect(saved(folder, 'sokoban.txt').match(/kind=(checkpoint|resume)/g)).toHaveLength(2 * NAMES.length);
  });

  test('all reach the library, though their files have one name', async () => {
    const folder = tempFolder();
    for (const name of NAMES) {
      fs.mkdirSync(path.join(folder, name));
      fs.writeFileSync(path.join(folder, name, 'set.xsb'), `${CORRIDORS}Author: ${name}\n`);
    }
    await Promise.all(NAMES.map((name) => script(folder, ['import', `${name}/set.xsb`])));
    const shelved = fs.readdirSync(savedPath(folder, 'library')).map((file) => saved(folder, `library/${file}`));
    expect(shelved.map((text) => /Author: (\w+)/.exec(text)[1]).sort()).toEqual(NAMES);
  });

  test('migrate a folder of format 1 once, and whole', async () => {
    const folder = oldSaves();
    const ends = await Promise.all(NAMES.map((name) => classic(folder, name)));
    expect(ends.map(({ status, stderr }) => [status, stderr])).toEqual(NAMES.map(() => [0, '']));
    for (const file of ['ranking.txt', 'solutions.txt', 'sokoban.txt']) {
      expect(saved(folder, file)).toContain(migratedText(file));
      for (const name of NAMES) expect(saved(folder, file)).toMatch(mention(name));
    }
  });

  test('move a damaged file aside once', async () => {
    const folder = tempFolder();
    fs.mkdirSync(savedPath(folder));
    fs.writeFileSync(savedPath(folder, 'ranking.txt'), 'map1\nkmh 50\n');
    await Promise.all(NAMES.map((name) => classic(folder, name)));
    expect(fs.readdirSync(savedPath(folder)).filter((name) => /damaged/.test(name))).toEqual(['ranking.damaged-1.txt']);
    for (const name of NAMES) expect(saved(folder, 'ranking.txt')).toMatch(mention(name));
  });
});

describe('a lock', () => {
  test.each([
    ['a process that is gone', `ranking.txt.lock/${2 ** 30}@${encodeURIComponent(os.hostname())}`, new Date()],
    [
      'a process whose number is reused',
      `ranking.txt.lock/${process.pid}@${encodeURIComponent(os.hostname())}`,
      LONG_AGO,
    ],
    ['another machine', 'ranking.txt.lock/1@elsewhere', LONG_AGO],
    ['another program, as a plain file', 'ranking.txt.lock', LONG_AGO],
  ])('left by %s clears itself', async (_, lock, time) => {
    const folder = tempFolder();
    fs.mkdirSync(path.dirname(savedPath(folder, lock)), { recursive: true });
    fs.writeFileSync(savedPath(folder, lock), 'half a fi');
    fs.utimesSync(savedPath(folder, lock), time, time);
    expect((await classic(folder, 'ann')).stderr).toBe('');
    expect(saved(folder, 'ranking.txt')).toMatch(mention('ann'));
    expect(litter(folder)).toEqual([]);
  });

  test.each([
    ['frozen-writing', ['cho']],
    ['frozen-renaming', []],
  ] as const)('taken from a process that was only %s costs no result, and doubles none', async (fault, earlier) => {
    const folder = tempFolder();
    for (const name of earlier) await classic(folder, name);
    const slow = classic(folder, 'ann', { fault, file: 'ranking.txt' });
    await eventually(() => fs.existsSync(path.join(folder, 'stalled')));
    const [claim] = fs.readdirSync(savedPath(folder, 'ranking.txt.lock'));
    fs.utimesSync(savedPath(folder, `ranking.txt.lock/${claim}`), LONG_AGO, LONG_AGO);
    await classic(folder, 'bob');
    fs.writeFileSync(path.join(folder, 'over'), '');
    expect((await slow).stderr).toBe('');
    expect(saved(folder, 'ranking.txt').match(/(?<=name=)\w+/g)).toEqual([...earlier, 'bob', 'ann']);
  });
});

test('the leaderboard beside the board shows what another process has added', async () => {
  const folder = tempFolder({ 'two.xsb': CORRIDORS });
  const game = startOnTerminal(folder, ['two.xsb', '--rules', 'classic', '--name', 'ann']);
  await game.shows(/Top 5/);
  await classic(folder, 'bob');
  await game.shows(/1 +bob +3/);
});

describePosix('a signal', () => {
  test('waits for the lock, and still saves', async () => {
    const folder = tempFolder({ 'two.xsb': CORRIDORS });
    const claim = savedPath(folder, 'sokoban.txt.lock/1@elsewhere');
    fs.mkdirSync(path.dirname(claim), { recursive: true });
    fs.writeFileSync(claim, '');
    const game = startOnTerminal(folder, ['two.xsb', '--rules', 'classic', '--name', 'ann']);
    game.type('lsh');
    await game.shows(/Moves +2\b/);
    game.child.kill('SIGTERM');
    await eventually(() => game.state().mode === 'cooked');
    fs.rmSync(claim, { force: true });
    expect(await game.ended).toMatchObject({ signal: 'SIGTERM', stderr: '' });
    expect(saved(folder, 'sokoban.txt')).toMatch(/kind=checkpoint.*:r ;\n.*kind=resume.*:rl ;/);
  });
});
