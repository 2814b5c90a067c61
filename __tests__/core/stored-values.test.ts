import { fingerprint } from '../../src/core/fingerprint';
import { Random } from '../../src/core/random';
import { levelFingerprint } from '../../src/games/sokoban/engine/level';
import { levelOf } from '../support/levels';

// Players' files hold these values. If one of these tests fails, mend the code and not the test.

test('fingerprints never change', () => {
  expect(fingerprint('sokoban')).toBe('3cfc8c278c23fa99');
  expect(levelFingerprint(levelOf('#####', '#@$.#', '#####'))).toBe('82d8308035c00996');
});

test('the random sequence never changes', () => {
  const random = new Random(1982);
  expect(Array.from({ length: 5 }, () => random.below(1000))).toEqual([94, 105, 909, 966, 338]);
});

test('a stored random state carries the sequence on', () => {
  const random = new Random(7);
  random.below(10);
  expect(new Random(random.state).below(1e9)).toBe(random.below(1e9));
});
