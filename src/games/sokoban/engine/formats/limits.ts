import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import { grouped, printable } from '../../../../core/text';

const MAX_MOVE_LISTS = 500_000;

/** The input is too large, rather than malformed. */
export class LimitError extends InputError {}

export const tooMany = (what: string, limit: number): LimitError =>
  new LimitError(`there are more than ${grouped(limit)} ${what}, which is the limit`);

export function checkLevelCount(count: number): void {
  if (count > LIMITS.levels) throw tooMany('levels', LIMITS.levels);
}

/**
 * Counts, over one whole file, the move lists and the characters that run lengths unfold to. Without it a small file of
 * large run lengths could fill the memory.
 */
export class UnfoldBudget {
  private left: number = LIMITS.fileBytes;
  private moveLists = 0;

  get isExceeded(): boolean {
    return this.left < 0;
  }

  spend(characters: number): void {
    this.left -= characters;
    if (this.isExceeded) throw new InputError(`run lengths unfold past the limit of ${LIMITS.fileBytes >> 20} MiB`);
  }

  countMoveList(): void {
    if (++this.moveLists > MAX_MOVE_LISTS) throw tooMany('move lists', MAX_MOVE_LISTS);
  }
}

const LONGEST_TITLE = 10_000;

/** Makes a title or an author safe to show: one line, of bounded length, without control characters. */
export const oneLine = (text: string): string => printable(text.trim().slice(0, LONGEST_TITLE)).trim();

/** One `replace` with millions of matches holds them all in memory at once, so a long text is changed in slices. */
export function inSlices(text: string, change: (slice: string) => string): string {
  return text.length <= 0x4000 ? change(text) : (text.match(/.{1,16384}/gsu) ?? []).map(change).join('');
}

export const safeNote = (text: string): string => inSlices(text, printable).trimEnd();
