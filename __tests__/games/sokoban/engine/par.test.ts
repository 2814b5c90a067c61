import { parOf, starsFor } from '../../../../src/games/sokoban/engine/collection';

test.each([
  [['Comment: Go left.', 'Par: 33'], 33],
  [[' par :7 '], 7],
  [[], undefined],
  [['Par: 0', 'Par: soon', 'Par: 3.5', 'Subpar: 4'], undefined],
])('the par in %j is %s', (notes, par) => {
  expect(parOf({ title: '', author: '', rows: [], notes, solutions: [] })).toBe(par);
});

test('par earns three stars, and half as many moves again earn two', () => {
  expect([19, 20, 21, 30, 31, 9999].map((moves) => starsFor(moves, 20))).toEqual([3, 3, 2, 2, 1, 1]);
});
