import { InputError } from '../../../../src/core/errors';
import { dailyLevel } from '../../../../src/games/sokoban/engine/generator/generate';
import { levelFingerprint } from '../../../../src/games/sokoban/engine/level';
import { verify } from '../../../../src/games/sokoban/engine/verify';
import { levelOf } from '../../../support/levels';

// Leaderboards are kept under these fingerprints. If one differs, undo the change to the generator; never edit them.
test.each([
  ['2026-12-25', 'a8ae9fc881bec8e4'],
  ['2027-01-01', '100accb04d853fa3'],
  ['2027-07-14', '8a4dc3a3db4c1851'],
  ['2028-02-29', '059982d3143e3d56'],
  ['2099-12-31', 'f8855a7da466618d'],
])('the puzzle of %s never changes', (date, fingerprint) => {
  const { title, rows, solutions } = dailyLevel(date);
  const level = levelOf(...rows);
  expect(levelFingerprint(level)).toBe(fingerprint);
  expect(title).toBe(`Daily ${date}`);
  expect(verify(level, solutions[0].moves).solves).toBe(true);
});

test.each(['', 'today', '2027-1-1', '2027-00-10', '2027-13-01', '2027-04-31', '2027-02-29', '2100-02-29'])(
  '"%s" is refused',
  (date) => {
    expect(() => dailyLevel(date)).toThrow(new InputError(`"${date}" is not a date; write it as YYYY-MM-DD`));
  },
);
