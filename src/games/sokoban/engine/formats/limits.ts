import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import { grouped } from '../../../../core/text';

/** Short lines cost far more memory than bytes, so the size of a file is not limit enough. */
export const MAX_LINES = 4_000_000;
const MAX_MOVE_LISTS = 500_000;

/** Input past a limit, as against input that makes no sense. */
export class LimitError extends InputError {}

export const tooMany = (what: string, limit: number): LimitError =>
  new LimitError(`there are more than ${grouped(limit)} ${what}, which is the limit`);

export function checkLevelCount(count: number): void {
  if (count > LIMITS.levels) throw tooMany('levels', LIMITS.levels);
}

/** Run lengths are a kind of compression: what they unfold to counts against the size of a file. */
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
