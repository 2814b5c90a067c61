import type { Catalogue } from '../text/catalogue';
import type { Label } from '../text/languages';

/** A row of the key table. Rows that share a label, such as the four moves, are shown as one. */
export interface Binding<Command extends string = string> {
  readonly command: Command;
  readonly keys: readonly string[];
  readonly label: Catalogue<Label>;
  /**
   * Whether the status bar shows it. An essential hint stays when others have to go, and a spare one is listed in the
   * side panel instead, as far as there is room.
   */
  readonly hint?: 'usual' | 'essential' | 'spare';
}

/** The keys of one screen. */
export interface Keymap<Command extends string = string> {
  readonly title: Catalogue<string>;
  /** What the screen is for, at the top of its help. */
  readonly about?: Catalogue<string>;
  readonly bindings: readonly Binding<Command>[];
}

export type CommandOf<K> = K extends Keymap<infer Command> ? Command : never;

interface KeyTableWriter<Text> {
  /** `keys` are the names of keys, with spaces between. The status bar shows the first. */
  bind<Command extends string>(
    command: Command,
    keys: string,
    label: (t: Text) => Label,
    hint?: Binding['hint'],
  ): Binding<Command>;
  keymap<Command extends string>(
    title: (t: Text) => string,
    bindings: readonly Binding<Command>[],
    about?: (t: Text) => string,
  ): Keymap<Command>;
}

/** Gives the two functions that write the key table, with their wording taken from `messages`. */
export function keyTable<Text>(messages: Catalogue<Text>): KeyTableWriter<Text> {
  const worded =
    <T>(pick: (t: Text) => T): Catalogue<T> =>
    (reader) =>
      pick(messages(reader));
  return {
    bind: (command, keys, label, hint) => ({ command, keys: keys.split(' '), label: worded(label), hint }),
    keymap: (title, bindings, about) => ({ title: worded(title), about: about && worded(about), bindings }),
  };
}

/** Letters work in either case, unless the capital has a row of its own. */
export function commandFor<Command extends string>({ bindings }: Keymap<Command>, key: string): Command | undefined {
  const find = (name: string): Binding<Command> | undefined => bindings.find(({ keys }) => keys.includes(name));
  return (find(key) ?? find(key.toLowerCase()))?.command;
}

/** The controller carries these out itself, in every mode whose keys name them. */
export type CommonCommand = 'help' | 'menu' | 'back' | 'exit';

/** A function for each command. A keymap typed with any string would let a missing one through, so it gets `never`. */
export type Handlers<Command extends string> = string extends Command
  ? never
  : Readonly<Record<Exclude<Command, CommonCommand>, () => void>>;

/** A keymap with a handler for each of its commands. `of` is the only way to make one, and its type sees to that. */
export class HandledKeys {
  private constructor(
    readonly keymap: () => Keymap,
    private readonly handlers: Readonly<Record<string, () => void>>,
  ) {}

  /** `keymap` is a function where it depends on a setting. */
  static of<Command extends string>(
    keymap: Keymap<Command> | (() => Keymap<Command>),
    handlers: NoInfer<Handlers<Command>>,
  ): HandledKeys {
    return new HandledKeys(typeof keymap === 'function' ? keymap : () => keymap, handlers);
  }

  run(command: string): void {
    this.handlers[command]();
  }
}

/** Handlers for a family of commands, such as `pan-left` to `pan-down`: one for each value, named with the prefix. */
export function forEachOf<const Value extends string, Prefix extends string = ''>(
  values: readonly Value[],
  handle: (value: Value) => void,
  prefix?: Prefix,
): NoInfer<Record<`${Prefix}${Value}`, () => void>> {
  const entries = values.map((value) => [`${prefix ?? ''}${value}`, () => handle(value)]);
  return Object.fromEntries(entries);
}

/** The same handlers, each of which calls `first` before it does its own work. */
export function precededBy<Table extends Readonly<Record<string, () => void>>>(
  first: () => void,
  handlers: Table,
): Table {
  const entries = Object.entries(handlers).map(([command, handler]) => [
    command,
    (): void => {
      first();
      handler();
    },
  ]);
  return Object.fromEntries(entries);
}
