import { generateLevels, type GenerateOptions } from '../../../../src/games/sokoban/commands/generate';
import { parseCollection } from '../../../../src/games/sokoban/engine/formats/collection-file';
import { generate } from '../../../../src/games/sokoban/engine/generator/generate';
import { verify } from '../../../../src/games/sokoban/engine/verify';
import { commandLine } from '../../../support/command-line';
import { levelOf } from '../../../support/levels';

afterEach(() => jest.restoreAllMocks());

/** What was written to standard output, write by write. */
async function run(options: Partial<GenerateOptions>) {
  const writes: string[] = [];
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  jest.spyOn(process.stdout, 'write').mockImplementation((text) => writes.push(String(text)) > 0);
  expect(await generateLevels(commandLine(), { count: 1, difficulty: 'easy', ...options })).toBe(0);
  return writes;
}

test('the output reads back as levels with their solutions', async () => {
  const { levels } = parseCollection((await run({ count: 3, seed: 4 })).join(''));
  expect(levels).toHaveLength(3);
  expect(levels[0]).toMatchObject(generate('easy', 4));
  for (const { rows, solutions } of levels) expect(verify(levelOf(...rows), solutions[0].moves).solves).toBe(true);
});

test('a larger count extends the list, one write a level', async () => {
  expect((await run({ count: 3, seed: 4 })).slice(0, -1)).toEqual(await run({ count: 2, seed: 4 }));
});

test('without a seed, the output names the one that makes it again', async () => {
  const writes = await run({});
  expect(await run({ seed: Number(/--seed (\d+)/.exec(writes[0])?.[1]) })).toEqual(writes);
});

test('a closed pipe or a signal gets its turn after each level', async () => {
  const running = run({ count: 5, seed: 4 });
  const written = await new Promise((done) =>
    setImmediate(() => done(jest.mocked(process.stdout.write).mock.calls.length)),
  );
  expect(written).toBeLessThan((await running).length);
});

test('JSON is one line a level', async () => {
  const lines = (await run({ count: 2, seed: 4, json: true })).map((line) => JSON.parse(line));
  const { rows, solutions } = generate('easy', 4);
  const solution = solutions[0].moves;
  const { moves, pushes } = verify(levelOf(...rows), solution).state;
  expect(lines).toEqual([
    { level: 1, difficulty: 'easy', seed: 4, title: 'Easy 4', board: rows, solution, moves, pushes },
    expect.objectContaining({ level: 2, seed: 4 }),
  ]);
});
