import type { Messages } from '../text/catalogue';
import type { Help, KeyHint } from '../view';

/** A word for the status bar, and a phrase for the help. */
export type Label = readonly [hint: string, help: string];

/** A row of the key table. Rows that share a label, such as the four moves, are shown as one. */
export interface Binding<Command extends string = string> {
  readonly command: Command;
  readonly keys: readonly string[];
  readonly label: (t: Messages) => Label;
  /**
   * Whether the status bar shows it. An essential hint stays when others have to go, and a spare one is listed in the
   * side panel instead, as far as there is room.
   */
  readonly hint?: 'usual' | 'essential' | 'spare';
}

/** One context of the key table. */
export interface Keymap<Command extends string = string> {
  readonly title: (t: Messages) => string;
  /** What the screen is for, at the top of its help. */
  readonly about?: (t: Messages) => string;
  readonly bindings: readonly Binding<Command>[];
}

export type CommandOf<K> = K extends Keymap<infer Command> ? Command : never;

export function bind<Command extends string>(
  command: Command,
  keys: string,
  label: Binding['label'],
  hint?: Binding['hint'],
): Binding<Command> {
  return { command, keys: keys.split(' '), label, hint };
}

export function keymap<Command extends string>(
  title: Keymap['title'],
  bindings: readonly Binding<Command>[],
  about?: Keymap['about'],
): Keymap<Command> {
  return { title, about, bindings };
}

/** Letters work in either case, unless the capital has a row of its own. */
export function commandFor<Command extends string>({ bindings }: Keymap<Command>, key: string): Command | undefined {
  const find = (name: string): Binding<Command> | undefined => bindings.find(({ keys }) => keys.includes(name));
  return (find(key) ?? find(key.toLowerCase()))?.command;
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  left: '←',
  down: '↓',
  up: '↑',
  right: '→',
  escape: 'Esc',
  backspace: 'Bksp',
  delete: 'Del',
  pageup: 'PgUp',
  pagedown: 'PgDn',
};

export function keyName(key: string): string {
  if (key.length === 1) return key;
  const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);
  return key
    .split('-')
    .map((word) => KEY_NAMES[word] ?? capitalised(word))
    .join('-');
}

/** `hjkl`, `Shift-←↓↑→` or `PgUp/PgDn`. */
function joinKeys(keys: readonly string[]): string {
  const names = [...new Set(keys.map((key) => keyName(key)))];
  const prefix = /^\w+-/.exec(names[0])?.[0] ?? '';
  if (!names.every((name) => name.length === prefix.length + 1)) return names.join('/');
  const ends = names.map((name) => name.slice(prefix.length));
  if (ends.length !== 2 || ends[0] > '~') return prefix + ends.join('');
  // Run together, two letters would read as a word, and two signs as one.
  return prefix + ends.join(/\w/.test(ends[0]) ? '/' : ' ');
}

function groupByLabel(bindings: readonly Binding[], t: Messages): [Label, Binding[]][] {
  const groups = new Map<Label, Binding[]>();
  for (const binding of bindings) groups.set(binding.label(t), [...(groups.get(binding.label(t)) ?? []), binding]);
  return [...groups];
}

function hintsOf(bindings: readonly Binding[], t: Messages, areSpare = false): KeyHint[] {
  const hinted = bindings.filter(({ hint }) => hint && (hint === 'spare') === areSpare);
  return groupByLabel(hinted, t).map(([[label], group]) => ({
    keys: joinKeys(group.map(({ keys }) => keys[0])),
    label,
    press: group.length === 1 ? group[0].keys[0] : undefined,
    essential: group[0].hint === 'essential',
  }));
}

/** Makes a function that gives the status bar's hints and the spare ones. They seldom change between two frames. */
export function rememberedHints(): (bindings: readonly Binding[], t: Messages) => readonly [KeyHint[], KeyHint[]] {
  let last: { bindings: readonly Binding[]; t: Messages; hints: [KeyHint[], KeyHint[]] } | undefined;
  return (bindings, t) => {
    const isSame =
      last?.bindings.length === bindings.length && last.bindings.every((row, index) => row === bindings[index]);
    if (!last || !isSame || last.t !== t)
      last = { bindings, t, hints: [hintsOf(bindings, t), hintsOf(bindings, t, true)] };
    return last.hints;
  };
}

export function helpOf({ title, about, bindings }: Keymap, t: Messages): Help {
  const keys = groupByLabel(bindings, t).map(([[, label], group]) => ({
    keys: group[0].keys.map((_, choice) => joinKeys(group.flatMap(({ keys }) => keys[choice] ?? []))).join(' '),
    label,
  }));
  return { kind: 'help', title: title(t), about: about?.(t) ?? '', keys };
}
