import { InputError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import { printable } from '../../../core/text';
import { type Allowance, grouped, LimitError } from './limits';
import { unfold, unfoldedLength } from './run-lengths';

/** In slices, because one `replace` with millions of matches holds them all in memory at once. */
function withoutSpaces(text: string): string {
  const SLICE = 0x10000;
  let packed = '';
  for (let at = 0; at < text.length; at += SLICE)
    packed += text
      .slice(at, at + SLICE)
      .split(/\s+/)
      .join('');
  return packed;
}

/** The moves made, and those after the `*` that marks the current position. */
export function parseSavedGame(text: string, allowance?: Allowance): { moves: string; redo: string } {
  if (text.includes('[')) throw new InputError('reverse games are unsupported');
  const stray = /[^lurdLURD\d()*\s]/u.exec(text);
  if (stray) {
    const sign = printable(stray[0]) ? `"${stray[0]}"` : 'a control character';
    throw new InputError(`${sign} at character ${stray.index + 1} is not a move: use l, u, r and d`);
  }
  const packed = withoutSpaces(text);
  const marked = packed.includes('*');
  const length = unfoldedLength(packed) - Number(marked);
  if (length > LIMITS.moves)
    throw new LimitError(`there are more than ${grouped(LIMITS.moves)} moves, which is the limit`);
  allowance?.spend(length);
  const [moves, redo = '', extra] = unfold(packed).split('*', 3);
  if (extra !== undefined) throw new InputError('more than one "*" marks the current position');
  return { moves, redo };
}

/** Plain LURD letters, up to the current position, from a list that may hold spaces, run lengths and groups. */
export function parseMoves(text: string): string {
  return parseSavedGame(text).moves;
}
