import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { checkNuguri } from '../../src/games/nuguri/commands';
import { checkSnake } from '../../src/games/snake/commands';
import { commandLine } from '../support/command-line';

const folder = mkdtempSync(join(tmpdir(), 'stages-'));
const file = join(folder, 'stage.txt');
afterAll(() => rmSync(folder, { recursive: true }));

function run(check: typeof checkSnake, text: string, json = false) {
  writeFileSync(file, text);
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    const status = check(commandLine(), file, { json });
    return { status, output: write.mock.calls.map(([chunk]) => chunk).join('') };
  } finally {
    write.mockRestore();
  }
}

test('lists a Snake stage with its mission', () => {
  expect(run(checkSnake, '211112\n144301\n211112')).toEqual({
    status: 0,
    output: `${file} (snake)\n1  ok   6x3, mission: length 6, growth 1, poison 1, gates 1\n1 stage, no problems.\n`,
  });
});

test('a faulty Snake stage is a no, and a file of another kind is unusable', () => {
  const { status, output } = run(checkSnake, '211112\n144307\n211112', true);
  expect(status).toBe(1);
  expect(JSON.parse(output).levels).toMatchObject([{ playable: false, problems: [expect.stringMatching(/^line 2/)] }]);
  expect(() => run(checkSnake, '#@$.#')).toThrow(`${file}: line 1: no Snake stage here`);
});

test('judges each Nuguri stage by itself', () => {
  const text = 'S E\n\nS#E\n\nS';
  expect(JSON.parse(run(checkNuguri, text, true).output).levels).toMatchObject([
    { level: 1, board: ['S E'], playable: true, problems: [], completable: true, route: 'dd' },
    { level: 2, playable: true, completable: false },
    { level: 3, playable: false, problems: ['stage 3, line 5: no exit (E)'] },
  ]);
  const { status, output } = run(checkNuguri, text);
  expect(status).toBe(1);
  expect(output).toContain('1  ok   3x1, completable in 2 ticks by the route "dd"');
  expect(output).toContain('2  BAD  stage 2, line 3: not completable');
});
