import { countPushes } from '../../../../../src/games/sokoban/engine/moves';
import { lurdOf } from '../../../../../src/games/sokoban/engine/solver/board/lurd';
import type { Puzzle } from '../../../../../src/games/sokoban/engine/solver/board/puzzle';
import { Chance } from '../../../../../src/games/sokoban/engine/solver/chance';
import { runPortfolio } from '../../../../../src/games/sokoban/engine/solver/compiled';
import { attempt } from '../../../../../src/games/sokoban/engine/solver/features/attempt';
import { Guide, Plan, SearchStrategy } from '../../../../../src/games/sokoban/engine/solver/features/strategy';
import { GreedySearch } from '../../../../../src/games/sokoban/engine/solver/greedy-search';
import { Portfolio } from '../../../../../src/games/sokoban/engine/solver/portfolio';
import { runSearch, type SteppedSearch } from '../../../../../src/games/sokoban/engine/solver/search';
import type { SearchContext } from '../../../../../src/games/sokoban/engine/solver/search-context';
import { ShortestSearch } from '../../../../../src/games/sokoban/engine/solver/exact/shortest-search';
import { verify } from '../../../../../src/games/sokoban/engine/verify';
import { contextOf, fewest, puzzleOf, randomLevel, symmetricLevel } from './support';

// `solve` settles boards this small with its first search, so each of the others is checked here by itself.
const cases = Array.from({ length: 120 }, (_, seed) => {
  const level = randomLevel(seed, 5, 4 + (seed % 2), 2 + (seed % 4));
  return { seed, level, moves: fewest(level, 'moves'), pushes: fewest(level, 'pushes') };
});

function solutionOf(puzzle: Puzzle, search: SteppedSearch) {
  const result = runSearch(search, puzzle.budget, Infinity)!;
  return result.length === 0 ? undefined : lurdOf(puzzle, result);
}

const featureSearch = (context: SearchContext, seed: number, work = 100_000, settings = {}) => {
  const strategy = Object.assign(new SearchStrategy(new Chance(seed)), settings);
  return { step: () => attempt(context, strategy, context.puzzle.budget, (work *= 2)) };
};
const guidedBy = (guide: Guide) => (context: SearchContext, seed: number) =>
  featureSearch(context, seed, undefined, { guide });

test('the boards are a mix of solvable and unsolvable', () => {
  const solvable = cases.filter(({ moves }) => moves !== undefined).length;
  expect(Math.min(solvable, cases.length - solvable)).toBeGreaterThan(30);
});

describe.each(['push', 'pull'])('searching by %s', (motion) => {
  test.each([
    ['policy-guided feature', guidedBy(Guide.Policy)],
    ['advised feature', guidedBy(Guide.Advisors)],
    ['advised and policy-guided feature', guidedBy(Guide.Both)],
    ['greedy', (context: SearchContext, seed: number) => new GreedySearch(context, seed % 2, seed % 5)],
  ])('the %s search solves what can be solved, and runs out on the rest', (_, searchFrom) => {
    for (const { seed, level, moves } of cases) {
      const forward = contextOf(level, seed % 3 === 0);
      const solution = solutionOf(forward.puzzle, searchFrom(motion === 'push' ? forward : forward.opposite, seed));
      const solves = solution === undefined ? undefined : verify(level, solution).solves;
      expect([level.rows, solves]).toEqual([level.rows, moves === undefined ? undefined : true]);
    }
  });
});

test('searches from the two ends join up', () => {
  for (const { seed, level } of cases.filter(({ moves }) => moves !== undefined)) {
    const forward = contextOf(level);
    const searches = [new GreedySearch(forward.opposite, 0, 0), featureSearch(forward, seed, 20)];
    const solution = solutionOf(forward.puzzle, { step: () => searches[0].step() ?? searches[1].step() });
    expect(verify(level, solution ?? '').solves).toBe(true);
  }
});

test('short attempts from the two ends aim at each other, and join up', () => {
  for (const { seed, level } of cases.filter(({ moves }) => moves !== undefined)) {
    const forward = contextOf(level);
    const strategy = Object.assign(new SearchStrategy(new Chance(seed)), { plan: Plan.Halfway });
    let [context, work] = [forward, 200];
    const step = () => attempt((context = context.opposite), strategy, forward.puzzle.budget, (work *= 1.2));
    expect(verify(level, solutionOf(forward.puzzle, { step }) ?? '').solves).toBe(true);
  }
});

describe('the searches as WebAssembly', () => {
  const BYTES = 1e8;

  test('solve what can be solved, and run out on the rest', () => {
    for (const { level, moves } of cases) {
      const puzzle = puzzleOf(level);
      const solution = solutionOf(puzzle, { step: () => runPortfolio(puzzle, BYTES, Infinity) });
      const solves = solution === undefined ? undefined : verify(level, solution).solves;
      expect([level.rows, solves]).toEqual([level.rows, moves === undefined ? undefined : true]);
    }
  });

  test('make the same choices as their source does as JavaScript', () => {
    for (let seed = 0; seed < 25; seed++) {
      const level = randomLevel(seed, 9, 8, 8 + (seed % 6));
      const puzzle = puzzleOf(level);
      const expected = runSearch(new Portfolio(puzzle, 0, 1), puzzle.budget, Infinity);
      expect(runPortfolio(puzzleOf(level), BYTES, Infinity)).toEqual(expected);
    }
  });
});

describe.each([true, false])('the exact search, direct: %s', (direct) => {
  const mirrored = Array.from({ length: 60 }, (_, seed) => symmetricLevel(seed)).map((level) => ({
    level,
    moves: fewest(level, 'moves'),
    pushes: fewest(level, 'pushes'),
  }));

  test.each(['moves', 'pushes'] as const)('finds the fewest %s', (metric) => {
    expect(mirrored.filter(({ moves }) => moves !== undefined).length).toBeGreaterThan(15);
    for (const { level, [metric]: expected } of [...cases, ...mirrored]) {
      const puzzle = puzzleOf(level);
      const search = new ShortestSearch(puzzle, metric, direct);
      search.prepareFor(1e12);
      const solution = solutionOf(puzzle, search);
      const length = solution && (metric === 'moves' ? solution.length : countPushes(solution));
      expect([level.rows, length]).toEqual([level.rows, expected]);
      if (solution) expect(verify(level, solution).solves).toBe(true);
    }
  });
});
