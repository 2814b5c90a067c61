import { isOnTopRung } from '../../../../src/games/nuguri/engine/physics';
import { play, statesOf } from './support';

/** `x,height` after each key, from where the player started. */
function track(rows: string[], keys: string) {
  const states = statesOf(rows, keys);
  const { start } = states[0].stage;
  return states.map(({ player }) => `${player.x - start.x},${start.y - player.y}`).join(' ');
}

const OPEN = ['E                 #', '#', '#', '#', '#', '#       S'];

test.each([
  ['a standing jump', ' .....', '0,2 0,3 0,3 0,2 0,0 0,0'],
  ['a running jump', 'd .....', '1,0 2,2 3,3 4,3 5,2 6,0 6,0'],
  ['a jump after an idle tick', 'd. .', '1,0 1,0 1,2 1,3'],
  ['a steered jump', 'd a...', '1,0 2,2 1,3 0,3 -1,2 -2,0'],
  ['up stopping the drift', 'd w...', '1,0 2,2 2,3 2,3 2,2 2,0'],
  ['down stopping the drift', 'd s...', '1,0 2,2 2,3 2,3 2,2 2,0'],
  ['a repeating run key', 'd dddd', '1,0 2,2 3,3 4,3 5,2 6,0'],
  ['a repeating jump key', 'd     ', '1,0 2,2 3,3 4,3 5,2 6,0'],
  ['a jump left from rest', 'q....', '-1,2 -2,3 -3,3 -4,2 -5,0'],
  ['a jump right, released', 'e.x..', '1,2 2,3 2,3 2,2 2,0'],
  ['a jump straight up while running', 'du.', '1,0 1,2 1,3'],
])('on open ground: %s', (_, keys, expected) => {
  expect(track(OPEN, keys)).toBe(expected);
});

test('walls and the edge of the stage stop the player', () => {
  expect(track(['S #E'], 'addw ')).toBe('0,0 1,0 1,0 1,0 1,0');
});

test('a ceiling stops the rise', () => {
  expect(track(['###E', '#', '#S'], ' ..')).toBe('0,1 0,0 0,0');
});

test('walking off an edge falls one cell a tick, and no jump starts in the air', () => {
  expect(track(['S  E', '#', '#', '#'], 'd ..')).toBe('1,-1 1,-2 1,-3 1,-3');
});

test('a jump falls ever faster, and ends at the first supported cell', () => {
  const rows = ['#      E', '#', '#', 'S', '#', '#', '#', '#', '#', '######', '#', '#'];
  expect(track(rows, 'e.......')).toBe('1,2 2,3 3,3 4,2 5,0 6,-3 7,-7 7,-8');
  expect(track(rows, 'e...x..')).toBe('1,2 2,3 3,3 4,2 4,0 4,-3 4,-5');
});

describe('ladders', () => {
  const LADDER = ['#   E', '#H', '#H', '#H', '#H', 'SH'];

  test('are climbed to the top, and lead down from it', () => {
    expect(track(LADDER, 'dww.wwwwss')).toBe('1,0 1,1 1,2 1,2 1,3 1,4 1,5 1,5 1,4 1,3');
  });

  test('are caught in mid-air by up or down, but not by a released key', () => {
    expect(track(LADDER, 'es..')).toBe('1,2 1,1 1,1 1,1');
    expect(track(LADDER, 'ex')).toBe('1,2 1,3');
  });

  test('a jump from the top rung passes through a thin floor', () => {
    const rows = ['#  E', '####', '#H', 'SH'];
    const isReady = (keys: string) => {
      const { stage, player } = play(rows, keys);
      return isOnTopRung(stage, player);
    };
    expect(['d', 'dw', 'dw '].map(isReady)).toEqual([false, true, false]);
    expect(track(rows, 'dww .')).toBe('1,0 1,1 1,1 1,3 1,3');
  });

  test('but not a thick one, nor from lower down, nor out of the stage', () => {
    expect(track(['#  E', '####', '####', 'SH'], 'd. ')).toBe('1,0 1,0 1,0');
    expect(track(['#  E', '####', '#H', 'SH'], 'd. .')).toBe('1,0 1,0 1,1 1,1');
    expect(track(['####', 'SH E'], 'd. ')).toBe('1,0 1,0 1,0');
  });
});
