import { setImmediate as nextTurn } from 'node:timers/promises';
import { DONE, print, printJson, showProgress, type Status } from '../../../hosts/cli/output';
import type { Entry } from '../engine/collection';
import { formatHead, formatLevel } from '../engine/formats/sok-write';
import { type Difficulty, series } from '../engine/generator/generate';
import { countPushes } from '../engine/moves';

export interface GenerateOptions {
  readonly count: number;
  readonly seed?: number;
  readonly difficulty: Difficulty;
  readonly json?: boolean;
}

function heading(difficulty: Difficulty, seed: number): string {
  const notes = [`Made by: sokoban generate --difficulty ${difficulty} --seed ${seed}`];
  return formatHead({ format: 'sok', title: `Generated ${difficulty} levels`, author: '', notes, levels: [] });
}

function fieldsOf({ title, rows, solutions: [{ moves }] }: Entry): object {
  return { title, board: rows, solution: moves, moves: moves.length, pushes: countPushes(moves) };
}

/** Each level is written whole as soon as it is made, so the output is a good file wherever it is cut short. */
export async function generateLevels(options: GenerateOptions): Promise<Status> {
  const { count, difficulty, json, seed = Math.floor(Math.random() * 2 ** 32) } = options;
  const levels = series(difficulty, seed);
  if (!json) print(heading(difficulty, seed));
  for (let level = 1; level <= count; level++) {
    showProgress(`Making level ${level} of ${count}`);
    const entry = levels.next().value;
    showProgress('');
    if (json) printJson({ level, difficulty, seed, ...fieldsOf(entry) });
    else print(`\n${formatLevel(entry, 'sok', true)}`);
    // A closed pipe or a signal is noticed only between turns of the event loop.
    await nextTurn();
  }
  return DONE;
}
