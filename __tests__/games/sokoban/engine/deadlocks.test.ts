import fc from 'fast-check';
import { findDeadlock } from '../../../../src/games/sokoban/engine/deadlocks';
import { levelOf } from '../../../support/levels';
import { plainSolution, smallBoards, startOf } from '../../../support/small-boards';

function deadlockOf(...rows: string[]) {
  const level = levelOf(...rows);
  const deadlock = findDeadlock(level, level);
  return (
    deadlock && [deadlock.kind, ...deadlock.boxes.map((box) => `${box % level.width},${Math.floor(box / level.width)}`)]
  );
}

test('a box along a wall without a goal is on a dead square', () => {
  expect(deadlockOf('  $  ', ' .@  ', '     ')).toEqual(['dead-square', '2,0']);
});

test('two boxes side by side on a wall are frozen, and only the one off a goal is blamed', () => {
  expect(deadlockOf(' *$ .', '  @  ')).toEqual(['frozen', '2,0']);
});

test('boxes frozen on goals are fine', () => {
  expect(deadlockOf(' **  ', ' @$. ', '     ')).toBeUndefined();
});

test('two boxes that share one goal are unmatched, and a box elsewhere is not blamed', () => {
  expect(deadlockOf(' $ $ . ', '       ', ' .$@.  ', '       ')).toEqual(['unmatched', '1,0', '3,0']);
});

test('a goal shut in by frozen boxes leaves a box unmatched', () => {
  expect(deadlockOf('.**   ', '##  $ ', '   @  ')).toEqual(['unmatched', '4,1']);
});

test('a box gives up its nearest goal to one that has no other', () => {
  expect(deadlockOf('  .   $ ', '  $     ', '        ', '     .@ ', '        ')).toBeUndefined();
});

test('a position that can be solved never gets a warning', () => {
  const kinds = new Set<string>();
  fc.assert(
    fc.property(fc.oneof(smallBoards(4, 3), smallBoards(5, 2)), (level) => {
      const deadlock = findDeadlock(level, level);
      if (!deadlock) return;
      kinds.add(deadlock.kind);
      expect(plainSolution(startOf(level))).toBeUndefined();
    }),
    { numRuns: 500 },
  );
  expect(kinds.size).toBe(3);
});
