import { DIFFICULTIES, generate } from '../../src/games/sokoban/generator/generate';
import { parseLevel } from '../../src/games/sokoban/level';
import { countPushes } from '../../src/games/sokoban/moves';
import { solve } from '../../src/games/sokoban/solver/solve';

interface Figure {
  name: string;
  value: number;
  limit: number;
  unit: string;
  atLeast?: boolean;
}

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const SECONDS = { easy: 0.5, medium: 2, hard: 10 };

/** By the solver, which shares no code with the generator's own search. */
function fewestPushes(rows: readonly string[]): number {
  const { level } = parseLevel(rows);
  const answer = level && solve(level, { optimal: 'pushes', shouldStop: () => false });
  if (answer?.status !== 'solved') throw new Error(`A generated level was not solved:\n${rows.join('\n')}`);
  return countPushes(answer.solution);
}

export async function benchGenerator(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const difficulty of DIFFICULTIES) {
    const runs = SEEDS.map((seed) => {
      const before = process.cpuUsage();
      const { rows } = generate(difficulty, seed);
      const { user, system } = process.cpuUsage(before);
      return { rows, seconds: (user + system) / 1e6 };
    });
    const slowest = Math.max(...runs.map((run) => run.seconds));
    figures.push({ name: `generate ${difficulty}, slowest`, value: slowest, limit: SECONDS[difficulty], unit: 's' });
    if (difficulty !== 'hard') continue;
    const median = runs.map((run) => fewestPushes(run.rows)).sort((a, b) => a - b)[SEEDS.length >> 1];
    figures.push({ name: 'generate hard, median', value: median, limit: 25, unit: 'pushes', atLeast: true });
  }
  return figures;
}
