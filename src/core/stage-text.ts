import { InputError } from './errors';
import { LIMITS } from './limits';
import { splitLines } from './text';

/** The lines of a stage file. They are counted first, so that too many are refused before they are made. */
export function stageLines(text: string): string[] {
  const lineEnd = /\r\n?|\n/g;
  for (let line = 1; lineEnd.test(text); line++)
    if (line > LIMITS.lines) throw new InputError(`line ${line}: a file has at most ${LIMITS.lines} lines`);
  return splitLines(text);
}

/** A character from a file, as an error names it: in quotes, or by its code point when it would not show. */
export function nameSign(sign: string): string {
  if (/^[\p{L}\p{N}\p{P}\p{S}]$/u.test(sign)) return `"${sign}"`;
  return `U+${(sign.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;
}
