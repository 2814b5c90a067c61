import fc from 'fast-check';
import { pushPath, pushTargets, walkPath } from '../../../../src/games/sokoban/engine/paths';
import { lineOf, type State } from '../../../../src/games/sokoban/engine/rules';
import { verify } from '../../../../src/games/sokoban/engine/verify';
import { levelOf } from '../../../support/levels';
import { explore, smallBoards, startOf } from '../../../support/small-boards';

test('a walk is legal and shortest, and there is none to a wall, a box or a shut-off cell', () => {
  fc.assert(
    fc.property(smallBoards(7, 5), (level) => {
      const nearest = new Map(
        [...explore(startOf(level), (next) => next.pushes === 0)].map((s) => [s.keeper, s.moves]),
      );
      for (let cell = 0; cell < 49; cell++) {
        const path = walkPath(level, level, cell);
        expect(path?.length).toBe(nearest.get(cell));
        if (path === undefined) continue;
        const { keeper, pushes, moves } = verify(level, path).state;
        expect([keeper, pushes, moves]).toEqual([cell, 0, path.length]);
      }
    }),
    { numRuns: 50 },
  );
});

test('a push path is legal and shortest, and the targets are the cells that have one', () => {
  fc.assert(
    fc.property(smallBoards(7, 3), (level) => {
      const [box, ...others] = level.boxes;
      const cellOf = (state: State) => [...state.boxes].find((cell) => !others.includes(cell))!;
      const best = new Map<number, number[]>();
      for (const state of explore(startOf(level), (next) => others.every((other) => next.boxes.has(other)))) {
        if (!best.has(cellOf(state))) best.set(cellOf(state), [state.moves, state.pushes]);
      }
      const targets = [...best.keys()].filter((cell) => cell !== box).sort((one, other) => one - other);
      expect(pushTargets(level, level, box)).toEqual(targets);
      for (let cell = 0; cell < 49; cell++) {
        const path = pushPath(level, level, box, cell);
        expect(path !== undefined).toBe(best.has(cell));
        if (path === undefined) continue;
        const { state } = verify(level, path);
        expect([lineOf(state), cellOf(state), state.moves, state.pushes]).toEqual([path, cell, ...best.get(cell)!]);
        expect(others.every((other) => state.boxes.has(other))).toBe(true);
      }
    }),
    { numRuns: 120 },
  );
});

test('a box is pushed into a room to turn round, and back past its own cell', () => {
  const level = levelOf('#########', '#####   #', '#.@$    #', '#####   #', '#########');
  expect(pushPath(level, level, 21, 19)).toMatch(/^RRR(urrd|drru)LLLLL$/);
});

test('a cell without a box has no targets and no path', () => {
  const level = levelOf('######', '#@ $.#', '######');
  expect(pushTargets(level, level, 8)).toEqual([]);
  expect(pushPath(level, level, 8, 10)).toBeUndefined();
});
