import { InputDecoder } from '../app/input';
import { commandFor, type Keymap } from '../app/keys/keymap';
import { GIVE_UP_KEYS } from '../app/keys/sokoban';
import { en } from '../app/messages/en';
import { ANONYMOUS, isName, nameProblem } from '../app/name';
import { InputError } from '../core/errors';

/** A first line this long is keys, whatever follows it. */
const LONGEST_LINE = 64 * 1024;

/** Digits belong to `t`, and `p` to giving up. */
function isAllCommands(line: string, keymap: Keymap): boolean {
  let waiting: string | undefined;
  for (const event of new InputDecoder().feed(line)) {
    if (event.kind !== 'key') return false;
    if (waiting === 'top' && /^(\d|backspace)$/.test(event.key)) continue;
    const answer = waiting === 'giveUp' ? commandFor(GIVE_UP_KEYS, event.key) : undefined;
    waiting = answer ?? commandFor(keymap, event.key);
    if (!waiting || event.key === 'space') return false;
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

/** Reads as far as it takes to tell whether the first line is the player's name. */
export async function readOpening(texts: AsyncIterator<string, void>): Promise<Opening> {
  let text = '';
  let parts: RegExpExecArray | null = null;
  while (!parts && text.length < LONGEST_LINE) {
    const next = await texts.next();
    if (next.done) break;
    text += next.value;
    parts = /^([^\r\n]*)[\r\n]+(?=[^\r\n])/.exec(text);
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
