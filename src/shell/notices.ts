import type { Clock, SaveProblem } from './ports';
import type { Messages } from './text/catalogue';
import type { Line } from './view';

/** Fast typing must not wipe a warning about the player's files before it can be read. */
const WARNING_MS = 4000;

export function explainSaveProblem(trouble: SaveProblem, { common }: Messages): string {
  if (trouble.kind === 'moved-aside') return common.movedAside(trouble.file, trouble.movedTo, trouble.kept);
  return trouble.kind === 'newer' ? common.newer(trouble.file) : common[trouble.kind](trouble.file, trouble.cause);
}

/** What the status bar says: the last notice, after any warning about saved files. */
export class Notices {
  private notice: Line | undefined;
  private warnings = new Set<string>();
  private warnedAt = 0;

  constructor(private readonly clock: Clock) {}

  tell(notice: Line): void {
    this.notice = notice;
  }

  warn(text: string): void {
    this.warnings.add(text);
    this.warnedAt = this.clock.now();
  }

  clear(): void {
    this.notice = undefined;
    if (this.warnings.size > 0 && this.clock.now() - this.warnedAt > WARNING_MS) this.warnings.clear();
  }

  current(): Line | undefined {
    if (this.warnings.size === 0) return this.notice;
    return { text: [...this.warnings, this.notice?.text ?? ''].join(' ').trim(), tone: 'danger' };
  }
}
