import { InputError } from '../../core/errors';
import { GIVE_UP_KEYS } from '../../games/sokoban/keys';
import { commandFor, type Keymap } from '../../shell/keys/keymap';
import { ANONYMOUS, isName, nameProblem } from '../../shell/player-name';
import { en } from '../../shell/text/en';
import { InputDecoder } from '../../ui/input';

/** A first line this long is keys, whatever follows it. */
const LONGEST_LINE = 64 * 1024;

export const isCommand = (keymap: Keymap, key: string): boolean => key === 'ctrl-c' || !!commandFor(keymap, key);

/** Digits belong to `t`, and `p` to giving up. */
function isAllCommands(line: string, keymap: Keymap): boolean {
  let waiting: string | undefined;
  for (const event of new InputDecoder().feed(line)) {
    if (event.kind !== 'key') return false;
    const { key } = event;
    if (waiting === 'top' && /^(\d|backspace)$/.test(key)) continue;
    const isAnswer = waiting === 'giveUp' && /^(restart|pass|back)$/.test(commandFor(GIVE_UP_KEYS, key) ?? '');
    if (!isAnswer && !isCommand(keymap, key)) return false;
    // The question stays until it is answered.
    if (isAnswer || waiting !== 'giveUp') waiting = isAnswer ? undefined : commandFor(keymap, key);
  }
  return true;
}

export interface Opening {
  readonly name: string;
  /** The keys that were read while looking for the name. */
  readonly keys: string;
  /** Throws if the first line was meant as a name. Which keys are commands depends on the game. */
  check(keymap: Keymap): void;
}

/** Reads as far as it takes to tell whether the first line is the player's name. Blank space after it is no key. */
export async function readOpening(texts: AsyncIterator<string, void>): Promise<Opening> {
  let text = '';
  let parts: RegExpExecArray | null = null;
  while (!parts && text.length < LONGEST_LINE) {
    const next = await texts.next();
    if (next.done) break;
    text += next.value;
    parts = /^([^\r\n]*)[\r\n]\s*(?=\S)/.exec(text);
  }
  const [whole = '', line = ''] = parts ?? [];
  if (isName(line) && line.toLowerCase() !== 't')
    return { name: line, keys: text.slice(whole.length), check: () => undefined };
  const check = (keymap: Keymap): void => {
    if (isAllCommands(line, keymap)) return;
    throw new InputError(
      `line 1: "${line.slice(0, 40)}" is a bad name. ${en.common[nameProblem(line) ?? 'nameNotLetters']}`,
    );
  };
  return { name: ANONYMOUS, keys: text, check };
}
