import { spawn } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { optimizeSolution } from '../../../../src/games/sokoban/commands/optimize';
import { parseCollection } from '../../../../src/games/sokoban/engine/formats/collection-file';
import { commandLine } from '../../../support/command-line';
import { LONG_SEARCH } from '../../../support/long-search';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sokoban-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

const ROOM = ['#######', '#     #', '# @$ .#', '#     #', '#######'];
const STUCK = ['#####', '#$@.#', '#####'];
const UNEQUAL = ['######', '#@$$.#', '######'];
const FILE = path.join(folder, 'levels.sok');
fs.writeFileSync(FILE, [ROOM, UNEQUAL, STUCK, ROOM, LONG_SEARCH, ROOM].map((rows) => rows.join('\n')).join('\n\n'));

/** Runs the built program on FILE; with `interrupt`, presses Ctrl-C at its first output. */
function sokoban(command: string, flags: string, interrupt = false) {
  const child = spawn(process.execPath, [
    path.join(__dirname, '../../../../dist/main.js'),
    command,
    FILE,
    ...flags.split(' '),
  ]);
  let [out, errors] = ['', ''];
  child.stdout.on('data', (text) => (out += text));
  child.stderr.on('data', (text) => (errors += text));
  if (interrupt) child.stdout.once('data', () => child.kill('SIGINT'));
  return new Promise<{ status: number | null; out: string; errors: string }>((resolve) =>
    child.on('close', (status) => resolve({ status, out, errors })),
  );
}

const linesOf = (out: string) =>
  out
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

test('solve prints the fields of its interface, and exits by itself', async () => {
  const { status, out, errors } = await sokoban('solve', '--level 1 --optimal moves --json');
  expect([status, errors]).toEqual([0, '']);
  expect(linesOf(out)).toEqual([
    { level: 1, status: 'solved', solution: 'RR', moves: 2, pushes: 2, optimal: 'moves', seconds: expect.any(Number) },
  ]);
});

test('levels come in order, and one that is unplayable, unsolvable or too hard costs no other', async () => {
  const { status, out, errors } = await sokoban('solve', '--jobs 2 --timeout 0.5 --optimal moves --json');
  expect(linesOf(out).map((line) => `${line.level} ${line.status}`)).toEqual([
    '1 solved',
    '2 gave-up',
    '3 unsolvable',
    '4 solved',
    '5 gave-up',
    '6 solved',
  ]);
  expect(errors).toContain('level 2: boxes (2) and goals (1) differ in number');
  expect(status).toBe(1);
});

test('the plain output is SOK', async () => {
  const { out } = await sokoban('solve', '--level 1-4 --optimal moves');
  expect(
    parseCollection(out).levels.map(({ rows, solutions }) => [rows, ...solutions.map(({ moves }) => moves)]),
  ).toEqual([[ROOM, 'RR'], [UNEQUAL], [STUCK], [ROOM, 'RR']]);
});

test.each([
  ['2', 'cannot be played'],
  ['4-9', 'there is no level 9'],
  ['4-3', '--level'],
])('--level %s is refused', async (range, cause) => {
  expect(await sokoban('solve', `--level ${range}`)).toEqual({
    status: 2,
    out: '',
    errors: expect.stringContaining(cause),
  });
});

test('Ctrl-C keeps the levels that were finished', async () => {
  const { status, out, errors } = await sokoban('solve', '--level 4-5 --timeout 100 --optimal moves --json', true);
  expect([status, linesOf(out).map(({ level }) => level)]).toEqual([1, [4]]);
  expect(errors).toContain('interrupted; solved 1 of 2 levels');
});

test('optimize shortens a solution, and answers no to a wrong one', async () => {
  const right = await sokoban('optimize', '--level 1 --solution RurrdLulldRR --by pushes --json');
  expect([right.status, ...linesOf(right.out)]).toMatchObject([0, { solution: 'RR', optimal: 'pushes' }]);
  const wrong = await sokoban('optimize', '--level 1 --solution uu');
  expect(wrong).toEqual({ status: 1, out: '', errors: expect.stringContaining('move 2 walks into a wall') });
});

test("Ctrl-C keeps the optimiser's best so far", async () => {
  const write = jest.spyOn(process.stdout, 'write').mockReturnValue(true);
  const listen = jest.spyOn(process, 'on').mockReturnValue(process);
  const cancel = jest.fn();
  const jobs = {
    coreCount: () => 1,
    run: (_, handlers) => {
      queueMicrotask(() => {
        handlers.improved?.('udRR');
        listen.mock.calls.find(([event]) => event === 'SIGINT')?.[1]();
      });
      return cancel;
    },
  };
  const status = optimizeSolution(commandLine({ jobs }), FILE, { level: 1, solution: 'ududRR', json: true });
  const result = [await status, JSON.parse(String(write.mock.calls[0][0]))];
  jest.restoreAllMocks();
  expect(result).toMatchObject([0, { status: 'solved', solution: 'udRR', optimal: null }]);
  expect(cancel).toHaveBeenCalled();
});
