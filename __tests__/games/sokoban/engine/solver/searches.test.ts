import { Random } from '../../../../../src/core/random';
import { countPushes } from '../../../../../src/games/sokoban/engine/moves';
import type { Puzzle } from '../../../../../src/games/sokoban/engine/solver/board/puzzle';
import { End } from '../../../../../src/games/sokoban/engine/solver/end';
import { FeatureSearch } from '../../../../../src/games/sokoban/engine/solver/features/feature-search';
import { Planner } from '../../../../../src/games/sokoban/engine/solver/features/planner';
import { drawStyle } from '../../../../../src/games/sokoban/engine/solver/features/style';
import { GreedySearch } from '../../../../../src/games/sokoban/engine/solver/greedy-search';
import { run, type Search } from '../../../../../src/games/sokoban/engine/solver/search';
import { ShortestSearch } from '../../../../../src/games/sokoban/engine/solver/shortest-search';
import { spell } from '../../../../../src/games/sokoban/engine/solver/spell';
import { verify } from '../../../../../src/games/sokoban/engine/verify';
import { fewest, puzzleOf, randomLevel } from './support';

// `solve` settles boards this small with its first search, so each of the others is checked here by itself.
const cases = Array.from({ length: 120 }, (_, seed) => {
  const level = randomLevel(seed, 5, 4 + (seed % 2), 2 + (seed % 3));
  return { seed, level, moves: fewest(level, 'moves'), pushes: fewest(level, 'pushes') };
});

function solutionOf(puzzle: Puzzle, search: Search) {
  const result = run(search, puzzle.budget, Infinity)!;
  return result === 'exhausted' ? undefined : spell(puzzle, result);
}

function featureSearch(end: End, seed: number) {
  const style = drawStyle(new Random(seed));
  const { budget } = end.puzzle;
  return new FeatureSearch(
    end,
    new Planner(end.puzzle, end.opposite.puzzle, style, budget).plan(20_000),
    style,
    budget,
  );
}

test('the boards are a mix of solvable and unsolvable', () => {
  const solvable = cases.filter(({ moves }) => moves !== undefined).length;
  expect(Math.min(solvable, cases.length - solvable)).toBeGreaterThan(30);
});

describe.each(['push', 'pull'])('searching by %s', (motion) => {
  test.each(['moves', 'pushes'] as const)('the exact search finds the fewest %s', (metric) => {
    for (const { level, [metric]: expected } of cases) {
      const puzzle = puzzleOf(level);
      const solution = solutionOf(puzzle, new ShortestSearch(motion === 'push' ? puzzle : puzzle.reversed(), metric));
      const length = solution && (metric === 'moves' ? solution.length : countPushes(solution));
      expect([level.rows, length]).toEqual([level.rows, expected]);
      if (solution) expect(verify(level, solution).solves).toBe(true);
    }
  });

  test.each([
    ['feature', featureSearch],
    ['greedy', (end: End, seed: number) => new GreedySearch(end, seed % 2)],
  ])('the %s search solves what can be solved, and runs out on the rest', (_, searchFrom) => {
    for (const { seed, level, moves } of cases) {
      const start = new End(puzzleOf(level));
      const solution = solutionOf(start.puzzle, searchFrom(motion === 'push' ? start : start.opposite, seed));
      const solves = solution === undefined ? undefined : verify(level, solution).solves;
      expect([level.rows, solves]).toEqual([level.rows, moves === undefined ? undefined : true]);
    }
  });
});

test('searches from the two ends join up', () => {
  for (const { seed, level } of cases.filter(({ moves }) => moves !== undefined)) {
    const start = new End(puzzleOf(level));
    const searches = [new GreedySearch(start.opposite, 0), featureSearch(start, seed)];
    const solution = solutionOf(start.puzzle, { step: () => searches[0].step() ?? searches[1].step() });
    expect(verify(level, solution ?? '').solves).toBe(true);
  }
});
