import { printable } from '../../../../core/text';

const LONGEST_TITLE = 10_000;

/** Makes a title or an author safe to show: one line, of bounded length, without control characters. */
export const oneLine = (text: string): string => printable(text.trim().slice(0, LONGEST_TITLE)).trim();

/** One `replace` with millions of matches holds them all in memory at once, so a long text is changed in slices. */
export function inSlices(text: string, change: (slice: string) => string): string {
  return text.length <= 0x4000 ? change(text) : (text.match(/.{1,16384}/gsu) ?? []).map(change).join('');
}

export const safeNote = (text: string): string => inSlices(text, printable).trimEnd();
