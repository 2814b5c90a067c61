import { InputError } from '../../../core/errors';
import { DIFFICULTIES } from '../engine/generator/generate';
import { MEMORY_MEGABYTES } from '../engine/solver/team';

// What the library's functions accept. A caller in JavaScript has no compiler to say that an argument is wrong.

/** What a value must be: in words, and as a test. */
export type Requirement = readonly [string, (value: unknown) => boolean];
type Fields = Readonly<Record<string, Requirement>>;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === 'string';
const isArrayOf = (value: unknown, test: (item: unknown) => boolean): boolean =>
  Array.isArray(value) && Array.from(value).every(test);

const oneOf = (...choices: string[]): Requirement => [
  `one of: ${choices.join(', ')}`,
  (value) => isText(value) && choices.includes(value),
];
const number = (words: string, test: (value: number) => boolean): Requirement => [
  words,
  (value) => typeof value === 'number' && test(value),
];

export const TEXT: Requirement = ['text', isText];
export const BYTES: Requirement = [
  'text, a Uint8Array or an ArrayBuffer',
  // Under a test runner these can come from another realm, where `instanceof` fails.
  (value) => /^\[object (Uint8Array|ArrayBuffer)\]$/.test(Object.prototype.toString.call(value)),
];
export const FORMAT = oneOf('sok', 'xsb', 'slc', 'map');
export const LEVELS: Requirement = ['an array', Array.isArray];
export const LEVEL: Requirement = [
  'text, or an object whose board is an array of rows without line breaks',
  (value) => isObject(value) && isArrayOf(value.board, (row) => isText(row) && !/[\r\n]/.test(row)),
];

const LINES: Requirement = ['an array of texts', (value) => isArrayOf(value, isText)];
const METRIC = oneOf('moves', 'pushes');
const SIGNAL: Requirement = [
  "an AbortSignal, such as an AbortController's signal",
  (value) => isObject(value) && 'aborted' in value && typeof value.addEventListener === 'function',
];
const { least, most } = MEMORY_MEGABYTES;

const SEARCH_OPTIONS: Fields = {
  timeout: number('a number of seconds above 0', (seconds) => seconds > 0),
  signal: SIGNAL,
  onProgress: ['a function', (value) => typeof value === 'function'],
};

export const OPTIONS = {
  read: { encoding: TEXT, signs: TEXT },
  solve: {
    optimal: METRIC,
    threads: number('a whole number from 1', (threads) => Number.isInteger(threads) && threads >= 1),
    memory: number(`a number of megabytes from ${least} to ${most}`, (memory) => memory >= least && memory <= most),
    ...SEARCH_OPTIONS,
  },
  optimize: { by: METRIC, ...SEARCH_OPTIONS },
  generate: {
    difficulty: oneOf(...DIFFICULTIES),
    seed: number(`a whole number from 0 to ${2 ** 32 - 1}`, (seed) => seed === seed >>> 0),
    signal: SIGNAL,
  },
} satisfies Record<string, Fields>;

export const COLLECTION_FIELDS: Fields = { title: TEXT, author: TEXT, notes: LINES };
export const LEVEL_FIELDS: Fields = {
  ...COLLECTION_FIELDS,
  problem: TEXT,
  solutions: [
    'an array of objects whose moves are text',
    (value) => isArrayOf(value, (list) => isObject(list) && isText(list.moves)),
  ],
};
export const MOVE_LIST_FIELDS: Fields = {
  title: TEXT,
  redo: TEXT,
  reverse: TEXT,
  notes: LINES,
  unreadable: ['as it was read', (value) => isObject(value) && isArrayOf(value.lines, isText)],
};

export function check(name: string, value: unknown, [words, test]: Requirement): void {
  if (!test(value)) throw new InputError(`${name} must be ${words}`);
}

/** Those of the fields that are given. Null counts as not given, as in data that has been JSON. */
export function checkedFields<Given extends object>(given: Given, fields: Fields): Partial<Given> {
  const entries = Object.keys(fields).flatMap((name) => {
    const value: unknown = Reflect.get(given, name);
    if (value === undefined || value === null) return [];
    check(name, value, fields[name]);
    return [[name, value]];
  });
  return Object.fromEntries(entries);
}

/** An unknown option is refused, since a misspelt one would otherwise do nothing without a word. */
export function checkedOptions<Options extends object>(options: Options | undefined, fields: Fields): Partial<Options> {
  if (options === undefined || options === null) return {};
  const names = Object.keys(fields).join(', ');
  // A signal in the place of the options has no keys of its own that could be refused.
  check('the options', options, [`an object with any of: ${names}`, (value) => isObject(value) && !SIGNAL[1](value)]);
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(fields, name));
  if (unknown !== undefined) throw new InputError(`unknown option ${JSON.stringify(unknown)}: use ${names}`);
  return checkedFields(options, fields);
}
