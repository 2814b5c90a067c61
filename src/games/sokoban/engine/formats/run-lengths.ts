import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import { LimitError } from './limits';

// Boards and move lists may be shortened with run lengths: `3r` is `rrr`, `2(ul)` is `ulul`, and groups nest. A few
// characters can stand for gigabytes, so a text is measured before it is unfolded.

interface Group<T> {
  readonly outside: T;
  readonly times: number;
}

/** Lets one parser either measure a text (`T` is a number) or unfold it (`T` is a string). */
interface Accumulator<T> {
  readonly empty: T;
  slice(from: number, to: number): T;
  append(before: T, part: T, times: number): T;
}

const [OPEN, CLOSE, ZERO, NINE] = [...'()09'].map((sign) => sign.charCodeAt(0));
const isSign = (code: number): boolean => code !== OPEN && code !== CLOSE && (code < ZERO || code > NINE);

function foldRunLengths<T>(text: string, accumulator: Accumulator<T>): T {
  const groups: Group<T>[] = [];
  let built = accumulator.empty;
  let count: number | undefined;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= NINE) {
      count = Math.min((count ?? 0) * 10 + code - ZERO, Number.MAX_SAFE_INTEGER);
      continue;
    }
    if (count === 0) throw new InputError('a run length is 0');
    if (code === OPEN) {
      if (groups.length === LIMITS.nesting)
        throw new LimitError(`groups are nested more than ${LIMITS.nesting} deep, which is the limit`);
      groups.push({ outside: built, times: count ?? 1 });
      built = accumulator.empty;
    } else if (code === CLOSE) {
      if (count) break;
      if (text.charCodeAt(at - 1) === OPEN) throw new InputError('a group is empty');
      const group = groups.pop();
      if (!group) throw new InputError('a ")" closes no group');
      built = accumulator.append(group.outside, built, group.times);
    } else {
      const from = at;
      while (!count && at + 1 < text.length && isSign(text.charCodeAt(at + 1))) at++;
      built = accumulator.append(built, accumulator.slice(from, at + 1), count ?? 1);
    }
    count = undefined;
  }
  if (count !== undefined) throw new InputError('a number has nothing after it to repeat');
  if (groups.length > 0) throw new InputError('a "(" is never closed');
  return built;
}

/** The length that `unfold` would give, at no cost in memory. Throws if the text is malformed. */
export function unfoldedLength(text: string): number {
  return foldRunLengths(text, {
    empty: 0,
    slice: (from, to) => to - from,
    append: (before, part, times) => before + part * times,
  });
}

/** Has no limit of its own, so check `unfoldedLength` first. */
export function unfold(text: string): string {
  let appends = 0;
  return foldRunLengths(text, {
    empty: '',
    slice: (from, to) => text.slice(from, to),
    append(before, part, times) {
      const joined = before + part.repeat(times);
      // V8 keeps a concatenated string as a tree, at 32 bytes a piece, until a character is read. This flattens it.
      if (++appends % 0x40000 === 0) joined.charCodeAt(0);
      return joined;
    },
  });
}
