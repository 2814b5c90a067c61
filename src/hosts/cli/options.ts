import { InvalidArgumentError, Option } from 'commander';
import type { GameId } from '../../core/game';
import { type Target, TARGETS } from '../../games/sokoban/engine/formats/format';
import type { RuleSet } from '../../games/sokoban/engine/rules';
import { nameProblem } from '../../shell/player-name';
import { CHOICES, type Settings } from '../../shell/settings';
import { type Language, LANGUAGES, type Messages } from '../../shell/text/catalogue';
import { en } from '../../shell/text/en';

/** Every flag, as parsed. A command has only those that it declares, and the common ones. */
export interface Flags {
  readonly saves?: string;
  readonly name?: string;
  readonly json?: boolean;
  readonly ascii?: boolean;
  readonly theme?: Settings['theme'];
  readonly lang?: Language;
  readonly mute?: boolean;
  readonly encoding?: string;
  readonly level?: number;
  readonly stage?: number;
  readonly rules?: RuleSet;
  readonly keys?: Settings['keys'];
  readonly continue?: boolean;
  readonly seed?: number;
  readonly speed?: 'slow' | 'normal' | 'fast';
  readonly endless?: boolean;
  readonly game?: GameId;
  readonly rank?: number;
  readonly total?: boolean;
  readonly solution?: string;
  readonly to?: Target;
  readonly timeout?: number;
  readonly optimal?: 'moves' | 'pushes';
  readonly jobs?: number;
  readonly by?: 'moves' | 'pushes';
  readonly count?: number;
  readonly difficulty?: 'easy' | 'medium' | 'hard';
  readonly date?: string;
}

const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

function seconds(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1e6) return Number(text);
  throw new InvalidArgumentError('It must be a number of seconds above 0.');
}

function playerName(text: string): string {
  const problem = nameProblem(text);
  if (problem) throw new InvalidArgumentError(en.common[problem]);
  return text;
}

const ordinal = wholeNumber(1, 100_000);
const MEASURES = ['moves', 'pushes'];

export type OptionName = keyof Messages['cli']['options'];

/** Each option's flags, and its choices or its parser. */
const OPTIONS: Record<OptionName, [flags: string, values?: readonly string[] | ((text: string) => unknown)]> = {
  saves: ['--saves <dir>'],
  name: ['--name <name>', playerName],
  json: ['--json'],
  ascii: ['--ascii'],
  theme: ['--theme <name>', CHOICES.theme],
  lang: ['--lang <code>', LANGUAGES],
  mute: ['--mute'],
  encoding: ['--encoding <name>'],
  version: ['-V, --version'],
  help: ['-h, --help'],
  level: ['--level <n>', ordinal],
  levels: ['--level <n|a-b>'],
  stage: ['--stage <n>', ordinal],
  rules: ['--rules <rules>', ['classic', 'free']],
  keys: ['--keys <layout>', CHOICES.keys],
  continue: ['--continue'],
  seed: ['--seed <n>', wholeNumber(0, 2 ** 32 - 1)],
  speed: ['--speed <speed>', ['slow', 'normal', 'fast']],
  endless: ['--endless'],
  game: ['--game <game>', ['sokoban', 'snake', 'nuguri']],
  rank: ['--rank <n>', wholeNumber(1, 5)],
  total: ['--total'],
  solution: ['--solution <lurd>'],
  to: ['--to <format>', TARGETS],
  timeout: ['--timeout <seconds>', seconds],
  optimal: ['--optimal <measure>', MEASURES],
  jobs: ['--jobs <n>', wholeNumber(1, 256)],
  by: ['--by <measure>', MEASURES],
  count: ['--count <n>', ordinal],
  difficulty: ['--difficulty <grade>', ['easy', 'medium', 'hard']],
  date: ['--date <yyyy-mm-dd>'],
};

export function optionOf(name: OptionName, t: Messages): Option {
  const [flags, values] = OPTIONS[name];
  const option = new Option(flags, t.cli.options[name]);
  if (typeof values === 'function') return option.argParser(values);
  return values ? option.choices(values) : option;
}
