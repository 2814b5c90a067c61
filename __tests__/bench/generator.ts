import { readdirSync, readFileSync } from 'node:fs';
import { parOf } from '../../src/games/sokoban/engine/collection';
import { parseCollection } from '../../src/games/sokoban/engine/formats/collection-file';
import { DIFFICULTIES, generate } from '../../src/games/sokoban/engine/generator/generate';
import { parseLevel } from '../../src/games/sokoban/engine/level';
import { countPushes } from '../../src/games/sokoban/engine/moves';
import { solve } from '../../src/games/sokoban/engine/solver/solve';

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
function shortest(rows: readonly string[], optimal: 'moves' | 'pushes'): string {
  const { level } = parseLevel(rows);
  const answer = level && solve(level, { optimal, shouldStop: () => false });
  if (answer?.status !== 'solved') throw new Error(`A level was not solved:\n${rows.join('\n')}`);
  return answer.solution;
}

function wrongPars(): number {
  return readdirSync('assets/campaign')
    .flatMap((file) => parseCollection(readFileSync(`assets/campaign/${file}`, 'utf8')).levels)
    .filter((entry) => shortest(entry.rows, 'moves').length !== parOf(entry)).length;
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
    const median = runs.map((run) => countPushes(shortest(run.rows, 'pushes'))).sort((a, b) => a - b)[
      SEEDS.length >> 1
    ];
    figures.push({ name: 'generate hard, median', value: median, limit: 25, unit: 'pushes', atLeast: true });
  }
  return [...figures, { name: 'campaign, par is not the fewest moves', value: wrongPars(), limit: 0, unit: 'levels' }];
}
