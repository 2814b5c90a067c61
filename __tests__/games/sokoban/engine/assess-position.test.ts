import fc from 'fast-check';
import { DIRECTIONS } from '../../../../src/core/grid';
import { assessPosition } from '../../../../src/games/sokoban/engine/assess-position';
import { isSolved, lineOf, walk } from '../../../../src/games/sokoban/engine/rules';
import { verify } from '../../../../src/games/sokoban/engine/verify';
import { levelOf } from '../../../support/levels';
import { plainSolution, smallBoards, startOf } from '../../../support/small-boards';

const never = () => false;
const ROOM = levelOf('#######', '#     #', '# @$ .#', '#     #', '#######');

test('it goes back to just before the push that lost the game', () => {
  expect(assessPosition(ROOM, 'RdrUlur', never)).toMatchObject({
    status: 'unsolvable',
    back: { moves: 3, proven: true },
  });
});

test('a won game needs no more moves', () => {
  expect(assessPosition(ROOM, 'RR', never)).toEqual({ status: 'solvable', solution: '' });
});

test('with no time it knows only what a glance shows', () => {
  expect(assessPosition(ROOM, 'RdrU', () => true)).toEqual({ status: 'unsolvable', hopeless: false });
});

test('every answer agrees with plain search', () => {
  const seen = new Set<string>();
  const wander = fc.array(fc.constantFrom(...DIRECTIONS), { minLength: 30, maxLength: 40 });
  fc.assert(
    fc.property(smallBoards(4, 2), wander, (level, directions) => {
      const state = directions.reduce((at, direction) => (isSolved(at) ? at : walk(at, direction)), startOf(level));
      const line = lineOf(state);
      const isAlive = (moves: number) => plainSolution(verify(level, line.slice(0, moves)).state) !== undefined;
      const result = assessPosition(level, line, never);
      if (result.status === 'solvable') {
        seen.add('solvable');
        expect(verify(level, line + result.solution).solves).toBe(true);
      } else if ('back' in result && result.back) {
        seen.add('back');
        const { moves, solution, proven } = result.back;
        expect(verify(level, line.slice(0, moves) + solution).solves).toBe(true);
        expect([proven, isAlive(moves + 1)]).toEqual([true, false]);
      } else {
        seen.add('hopeless');
        expect([result, isAlive(0)]).toEqual([{ status: 'unsolvable', hopeless: true }, false]);
      }
    }),
    { numRuns: 300 },
  );
  expect(seen.size).toBe(3);
});
