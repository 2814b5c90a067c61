import { Advisors } from '../../../../../src/games/sokoban/engine/solver/features/advisors';
import type { Features } from '../../../../../src/games/sokoban/engine/solver/features/features';
import { ScoredMacroMoves } from '../../../../../src/games/sokoban/engine/solver/features/scored-macro-moves';
import { WALL } from '../../../../../src/games/sokoban/engine/solver/board/solver-board';
import { parseLevel } from '../../../../../src/games/sokoban/engine/level';
import { puzzleOf } from './support';

const NOW = { left: 3, regions: 3, bridges: 3, hotspots: 3, outOfPlan: 3, distance: 3 };

/** Which of these macro moves, in a corridor whose squares are numbered from its left end, cost nothing. */
function advised(moves: (Partial<Features> & { from?: number; to?: number; score?: number })[], nextSquare = WALL) {
  const puzzle = puzzleOf(parseLevel(['###########', '#.     $ @#', '###########']).level!);
  const advisors = new Advisors(puzzle, false);
  const scored = new ScoredMacroMoves(puzzle.budget);
  advisors.begin(nextSquare);
  for (const { from = 7, to = 6, score = 0, ...changes } of moves) {
    scored.add(from, to * 4, score, 1);
    advisors.consider(scored, NOW, { ...NOW, ...changes });
  }
  advisors.applyTo(scored);
  return moves.flatMap((_, choice) => (scored.costs[choice] === 0 ? [choice] : []));
}

test.each(['left', 'regions', 'bridges', 'hotspots', 'outOfPlan'])(
  'only the best way to lower %s is advised',
  (name) => {
    expect(advised([{}, { [name]: 2, score: 9 }, { [name]: 2, score: 5 }, { [name]: 2, score: 7 }])).toEqual([2]);
  },
);

test('no gain is advised that undoes the packing or shuts off floor', () => {
  expect(
    advised([
      { regions: 2, left: 4 },
      { hotspots: 2, regions: 4 },
    ]),
  ).toEqual([]);
});

test('the box nearest to the next square is sent furthest off, unless something can be packed', () => {
  const moves = [
    { from: 2, to: 3 },
    { from: 2, to: 5 },
    { from: 4, to: 8 },
  ];
  expect(advised(moves, 1)).toEqual([1]);
  expect(advised([...moves, { left: 2 }], 1)).toEqual([3]);
});
