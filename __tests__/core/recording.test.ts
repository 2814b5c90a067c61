import fc from 'fast-check';
import { formatRecording, parseRecording, record, replay } from '../../src/core/recording';
import { SOKOBAN } from '../../src/games/sokoban/engine/rules';
import { levelOf } from '../support/levels';

const LEVEL = levelOf('######', '#@ $.#', '######');
const HEAD = 'sokoban-classic:1:0123456789abcdef:0:';

test('any recording reads back as it was written', () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(...'lurd.:_'), fc.integer({ min: 1, max: 25 })));
  fc.assert(
    fc.property(runs, fc.integer({ min: 0, max: 2 ** 32 - 1 }), (pairs, seed) => {
      const inputs = pairs.map(([input, count]) => input.repeat(count)).join('');
      const recording = record(SOKOBAN.free, LEVEL, seed, inputs);
      expect(parseRecording(formatRecording(recording))).toEqual(recording);
    }),
  );
});

test('a run of three or more is written with its count', () => {
  expect(formatRecording(record(SOKOBAN.classic, LEVEL, 0, 'lluuurdddd'))).toMatch(/:0:ll3ur4d$/);
});

test.each([
  ['no text', ''],
  ['a short fingerprint', 'sokoban-classic:1:0123:0:l'],
  ['a count of nothing', `${HEAD}l12`],
  ['a space', `${HEAD}l r`],
  ['too many moves', `${HEAD}9999999l2r`],
  ['an absurd count', `${HEAD}${'9'.repeat(400)}l`],
])('text with %s is no recording', (_, text) => {
  expect(parseRecording(text)).toBeUndefined();
});

test.each([{ rules: 'sokoban-free' }, { version: 2 }, { level: '0123456789abcdef' }, { inputs: 'r?' }])(
  'a recording with %j is not replayed',
  (change) => {
    const recording = record(SOKOBAN.classic, LEVEL, 0, 'rr');
    expect(replay(SOKOBAN.classic, LEVEL, recording)?.moves).toBe(2);
    expect(replay(SOKOBAN.classic, LEVEL, { ...recording, ...change })).toBeUndefined();
  },
);
