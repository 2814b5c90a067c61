import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import { grouped } from '../../../../core/text';

/** A short line takes far more memory than its few bytes, so a limit on the size of the file is not enough. */
export const MAX_LINES = 4_000_000;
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
