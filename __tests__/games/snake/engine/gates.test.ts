import { report } from '../../../../src/games/snake/engine/state';
import { circling, play } from './support';

/** The snake enters the left gate moving right; the other gate's surroundings are the given rows. */
const through = (above: string, beside: string, below: string) =>
  report(play(['2222222222', `200000${above}2`, `244370${beside}2`, `200000${below}2`, '2222222222'], '.'));

test.each([
  ['straight on', ['000', '070', '000'], 'right', [8, 2]],
  ['clockwise', ['000', '071', '000'], 'down', [7, 3]],
  ['counter-clockwise', ['000', '072', '010'], 'up', [7, 1]],
  ['back', ['010', '071', '010'], 'left', [6, 2]],
  ['clockwise past a hole in the map', ['000', '079', '000'], 'down', [7, 3]],
] as const)('an inner gate lets the head out %s', (_, [above, beside, below], direction, head) => {
  expect(through(above, beside, below)).toMatchObject({ status: 'playing', direction, head, gates: 1, score: 110 });
});

test('a gate in the outer wall heads into the map, even with a gap beside it', () => {
  const state = play(['99999999', '91701119', '90000009', '91443719', '99999999'], '.');
  expect(report(state)).toMatchObject({ direction: 'down', head: [2, 2] });
});

test('free cells beyond the outer wall are not the map', () => {
  const state = play(['0000000000', '0111111110', '0144370070', '0111111110', '0000000000'], '.');
  expect(report(state)).toMatchObject({ direction: 'left', head: [7, 2] });
});

test('a gate with no way out is a wall', () => {
  expect(through('010', '171', '010')).toMatchObject({ cause: 'wall', gates: 0 });
});

test('coming out on its own body is game over', () => {
  expect(report(play(['2272222', '2444372', '2222222'], '.')).cause).toBe('body');
});

test('a pair opens once the length is 4, on walls that can be reached', () => {
  const rows = ['2212222221', '2443500202', '2222212212'];
  expect(play(rows, '').gates).toBeUndefined();
  expect(report(play(rows, '.')).board).toEqual(['2272222221', '2444300202', '2222272212']);
});

test('no pair opens with one wall to choose from', () => {
  expect(play(['2212222', '2444302', '2222222'], '.').gates).toBeUndefined();
});

describe('closing', () => {
  const ROWS = ['22222222222', '24437222222', '28882788882', '22222222222'];

  test('gates turn back into walls after 67 ticks', () => {
    expect(report(play(ROWS, circling(66))).board[1][4]).toBe('7');
    expect(report(play(ROWS, circling(67))).board[1][4]).toBe('1');
  });

  test('they wait for the tail', () => {
    const rows = ['22222222222', '24438722222', '28882278882', '22222222222'];
    const isOpenAfter = (keys: string) => play(rows, circling(64) + keys).gates !== undefined;
    expect(['..', '...', '....'].map(isOpenAfter)).toEqual([true, true, false]);
  });
});
