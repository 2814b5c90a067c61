import { InputError } from '../../core/errors';
import type { Messages } from '../../shell/text/catalogue';
import type { Flags, OptionName } from './options';
import type { Status } from './output';

export interface CommandSpec {
  readonly operand?: string;
  readonly options: readonly OptionName[];
  /** What follows `sokoban`. */
  readonly examples: readonly string[];
  /** Each command's code is loaded when it runs. */
  run(files: readonly string[], flags: Flags): Promise<Status>;
}

function required<Name extends keyof Flags>(flags: Flags, name: Name): NonNullable<Flags[Name]> {
  const value = flags[name];
  if (value === undefined) throw new InputError(`the option --${name} is required`);
  return value;
}

const withSolution = (flags: Flags): Flags & { level: number; solution: string } => ({
  ...flags,
  level: required(flags, 'level'),
  solution: required(flags, 'solution'),
});

export const COMMANDS: Readonly<Partial<Record<keyof Messages['cli']['commands'], CommandSpec>>> = {
  play: {
    operand: '[file]',
    options: ['level', 'rules', 'keys', 'continue'],
    examples: ['', 'levels.sok --level 12', '--name kmh --json < keys.txt'],
    run: async ([file], flags) => (await import('../../games/sokoban/commands/play')).play(file, flags),
  },
  snake: {
    operand: '[file...]',
    options: ['stage', 'seed', 'speed', 'endless'],
    examples: ['snake', 'snake one.txt two.txt --speed fast', 'snake --seed 7 --json < keys.txt'],
    run: async (files, flags) => (await import('./arcade')).snake(files, flags),
  },
  nuguri: {
    operand: '[file]',
    options: ['stage', 'seed'],
    examples: ['nuguri', 'nuguri map.txt --stage 2', 'nuguri --seed 7 --json < keys.txt'],
    run: async ([file], flags) => (await import('./arcade')).nuguri(file, flags),
  },
  top: {
    operand: '[file...]',
    options: ['game', 'level', 'rules', 'speed', 'endless'],
    examples: ['top', 'top --game snake --speed fast --json'],
    run: async (files, flags) => (await import('./top')).top(files, flags),
  },
  watch: {
    operand: '[file...]',
    options: ['game', 'level', 'total', 'rank', 'solution', 'rules', 'speed', 'endless'],
    examples: ['watch --level 1', 'watch --game nuguri --total', 'watch levels.sok --level 3 --solution @moves.txt'],
    run: async (files, flags) => (await import('./watch')).watch(files, flags),
  },
  check: {
    operand: '<file>',
    options: ['game'],
    examples: ['check levels.sok', 'check map.txt --game nuguri --json'],
    async run([file], flags) {
      if (flags.game === 'snake') return (await import('../../games/snake/check')).checkSnake(file, flags);
      if (flags.game === 'nuguri') return (await import('../../games/nuguri/check')).checkNuguri(file, flags);
      return (await import('../../games/sokoban/commands/check')).checkSokoban(file, flags);
    },
  },
  convert: {
    operand: '<file>',
    options: ['to'],
    examples: ['convert levels.slc --to sok > levels.sok'],
    run: async ([file], flags) =>
      (await import('../../games/sokoban/commands/collections')).convert(file, { ...flags, to: required(flags, 'to') }),
  },
  import: {
    operand: '<path...>',
    options: [],
    examples: ['import levels.zip more/'],
    run: async (paths, flags) => (await import('../../games/sokoban/commands/collections')).importLevels(paths, flags),
  },
  export: {
    operand: '[file]',
    options: [],
    examples: ['export levels.sok --name kmh > solved.sok'],
    run: async ([file], flags) =>
      (await import('../../games/sokoban/commands/collections')).exportSolutions(file, flags),
  },
  verify: {
    operand: '<file>',
    options: ['level', 'solution'],
    examples: ['verify levels.sok --level 1 --solution rrUUl'],
    run: async ([file], flags) =>
      (await import('../../games/sokoban/commands/verify')).verifySolution(file, withSolution(flags)),
  },
  solve: {
    operand: '<file>',
    options: ['levels', 'timeout', 'optimal', 'jobs'],
    examples: ['solve levels.sok --level 1-20 --jobs 2', 'solve levels.sok --level 3 --optimal moves --json'],
    run: async ([file], flags) =>
      (await import('../../games/sokoban/commands/solve')).solveLevels(file, {
        ...flags,
        level: flags.level?.toString(),
      }),
  },
  optimize: {
    operand: '<file>',
    options: ['level', 'solution', 'by', 'timeout'],
    examples: ['optimize levels.sok --level 1 --solution @moves.txt'],
    run: async ([file], flags) =>
      (await import('../../games/sokoban/commands/optimize')).optimizeSolution(file, withSolution(flags)),
  },
  generate: {
    options: ['count', 'seed', 'difficulty'],
    examples: ['generate --count 10 --seed 7 --difficulty hard > new.sok'],
    run: async (_, flags) =>
      (await import('../../games/sokoban/commands/generate')).generateLevels({
        count: 1,
        difficulty: 'medium',
        ...flags,
      }),
  },
  daily: {
    options: ['date', 'keys'],
    examples: ['daily', 'daily --date 2026-01-31'],
    run: async (_, flags) => (await import('../../games/sokoban/commands/play')).daily(flags),
  },
  edit: {
    operand: '<file>',
    options: ['level'],
    examples: ['edit mine.sok', 'edit map.txt --level 2'],
    run: async ([file], flags) => (await import('../../games/sokoban/commands/play')).edit(file, flags),
  },
};
