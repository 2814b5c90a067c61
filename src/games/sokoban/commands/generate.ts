import { type CommandLine, DONE, type ExitStatus, type Flags } from '../../../shell/command';
import type { Entry } from '../engine/collection';
import { formatHead, formatLevel } from '../engine/formats/sok-write';
import { type Difficulty, generateDistinct } from '../engine/generator/generate';
import { countPushes } from '../engine/moves';

export interface GenerateOptions extends Flags {
  readonly count?: number;
  readonly seed?: number;
  readonly difficulty?: Difficulty;
}

function heading(difficulty: Difficulty, seed: number): string {
  const notes = [`Made by: sokoban generate --difficulty ${difficulty} --seed ${seed}`];
  return formatHead({ format: 'sok', title: `Generated ${difficulty} levels`, author: '', notes, levels: [] });
}

function fieldsOf({ title, rows, solutions: [{ moves }] }: Entry): object {
  return { title, board: rows, solution: moves, moves: moves.length, pushes: countPushes(moves) };
}

/** Each level is written whole as soon as it is made, so the output is a good file wherever it is cut short. */
export async function generateLevels(cli: CommandLine, options: GenerateOptions): Promise<ExitStatus> {
  const { count = 1, difficulty = 'medium', json, seed = cli.ports.freshSeed() } = options;
  const levels = generateDistinct(difficulty, seed);
  if (!json) cli.print(heading(difficulty, seed));
  for (let level = 1; level <= count; level++) {
    cli.showProgress(`Making level ${level} of ${count}`);
    const entry = levels.next().value;
    cli.showProgress('');
    if (json) cli.printJson({ level, difficulty, seed, ...fieldsOf(entry) });
    else cli.print(`\n${formatLevel(entry, 'sok', true)}`);
    await cli.yieldToEvents();
  }
  return DONE;
}
