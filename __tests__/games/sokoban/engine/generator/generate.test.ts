import { DIRECTIONS, neighbour } from '../../../../../src/core/grid';
import { generate, generateDistinct } from '../../../../../src/games/sokoban/engine/generator/generate';
import { canonicalForm, signsOf } from '../../../../../src/games/sokoban/engine/level';
import { countPushes } from '../../../../../src/games/sokoban/engine/moves';
import { solve } from '../../../../../src/games/sokoban/engine/solver/solve';
import { verify } from '../../../../../src/games/sokoban/engine/verify';
import { levelOf } from '../../../../support/levels';

describe.each([
  ['easy', 0, 8],
  ['easy', 1, 8],
  ['easy', 2, 8],
  ['easy', 2 ** 32 - 1, 8],
  ['medium', 1, 17],
  ['medium', 2, 17],
  ['hard', 1, 25],
] as const)('%s level %i', (difficulty, seed, leastPushes) => {
  const entry = generate(difficulty, seed);
  const level = levelOf(...entry.rows);
  const [{ moves }] = entry.solutions;
  const states = [verify(level, '').state];
  for (const move of moves) states.push(verify(level, move, states.at(-1)).state);

  test('comes with a solution in the fewest pushes, and says how many', () => {
    expect(verify(level, moves).solves).toBe(true);
    const answer = solve(level, { optimal: 'pushes', shouldStop: () => false });
    expect(answer.status === 'solved' && countPushes(answer.solution)).toBe(countPushes(moves));
    expect(countPushes(moves)).toBeGreaterThanOrEqual(leastPushes);
    expect(entry.notes).toContain(`Pushes: ${countPushes(moves)}`);
  });

  test('uses all its floor and moves every box', () => {
    const used = new Set(states.flatMap(({ keeper, boxes }) => [keeper, ...boxes]));
    expect(used).toEqual(new Set(level.floor));
    for (const box of level.boxes) expect(states.some(({ keeper }) => keeper === box)).toBe(true);
  });

  test('is closed, by no more walls than that takes', () => {
    const { width } = level;
    const near = [-width, 0, width].flatMap((row) => [row - 1, row, row + 1]);
    const rim = [...level.floor].flatMap((cell) => near.map((by) => cell + by)).filter((at) => !level.floor.has(at));
    const walls = [...signsOf(entry.rows).matchAll(/#/g)].map(({ index }) => index);
    expect(new Set(walls)).toEqual(new Set(rim));
    for (const cell of level.floor) for (const way of DIRECTIONS) expect(neighbour(level, cell, way)).toBeDefined();
  });

  test('is the same in every release', () => {
    expect([entry.title, ...entry.rows, ...entry.notes].join('\n')).toMatchSnapshot();
  });
});

test('a series starts with the level of its seed, and each title makes its level again', () => {
  const [first, second] = generateDistinct('easy', 7);
  expect(first).toEqual(generate('easy', 7));
  expect(second).toEqual(generate('easy', Number(second.title.replace('Easy ', ''))));
});

test('a series passes over a level that it has already given', () => {
  // The sixth seed that this series draws makes the same level as its second.
  const levels = generateDistinct('easy', 5);
  const forms = Array.from({ length: 6 }, () => canonicalForm(levels.next().value.rows));
  expect(new Set(forms).size).toBe(6);
});

test('boards count as the same when turned, mirrored or entered elsewhere', () => {
  const form = canonicalForm(['#####', '#@$.#', '# ###', '###']);
  expect(canonicalForm(['#####', '#.$ #', '###@#', '  ###'])).toBe(form);
  expect(canonicalForm(['####', '#@ #', '#$##', '#.#', '###'])).toBe(form);
  expect(canonicalForm(['#####', '#@.$#', '# ###', '###'])).not.toBe(form);
});
