import { InputError } from '../core/errors';
import { splitLines } from '../core/text';

/** Each line costs many times its bytes in memory. */
const MAX_LINES = 4_000_000;

/** The lines of a Snake or Nuguri file. They are counted first, so that too many are refused before they are made. */
export function stageLines(text: string): string[] {
  const lineEnd = /\r\n?|\n/g;
  for (let line = 1; lineEnd.test(text); line++)
    if (line > MAX_LINES) throw new InputError(`line ${line}: a file has at most ${MAX_LINES} lines`);
  return splitLines(text);
}
