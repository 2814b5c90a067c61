import { dailyLevel } from '../../../src/games/sokoban/engine/generator/generate';
import { performJob } from '../../../src/games/sokoban/perform-job';

const never = { shouldStop: () => false };
const search = { rows: ['#######', '#     #', '# @$ .#', '#     #', '#######'], seconds: 1 };

test('solve gives only the moves that are left', () => {
  const after = (line: string) => performJob({ kind: 'solve', ...search, line, optimal: 'moves' }, never);
  expect(after('Ru')).toEqual({ status: 'solved', solution: 'dR', optimal: 'moves' });
  expect(after('RR')).toEqual({ status: 'solved', solution: '', optimal: 'moves' });
  expect(after('drU')).toEqual({ status: 'unsolvable' });
});

test('assess finds the pushes of a line written in lower case', () => {
  expect(performJob({ kind: 'assess', ...search, line: 'rdru' }, never)).toMatchObject({ back: { moves: 3 } });
});

test('optimize and par prove a small level', () => {
  const best = { solution: 'RR', optimal: 'moves' };
  expect(performJob({ kind: 'optimize', ...search, solution: 'udRR', by: 'moves' }, never)).toEqual(best);
  expect(performJob({ kind: 'par', ...search }, never)).toEqual({ status: 'solved', ...best });
});

test('generate and daily give levels', () => {
  expect(performJob({ kind: 'generate', difficulty: 'easy', seed: 3 }, never).title).toBe('Easy 3');
  expect(performJob({ kind: 'daily', date: '2024-01-01' }, never)).toEqual(dailyLevel('2024-01-01'));
});

test('a job that makes no sense names the cause', () => {
  expect(() => performJob({ kind: 'solve', ...search, line: 'uu' }, never)).toThrow('move 2 walks into a wall');
  expect(() => performJob({ kind: 'par', rows: ['$.'], seconds: 1 }, never)).toThrow('there is no keeper');
});
