import type { Clock, SaveProblem } from './ports';
import type { Messages } from './text/catalogue';
import type { TextLine } from './view';

/** A key clears a warning about the player's files only after this long, so that there is time to read it. */
const WARNING_MS = 4000;

export function explainSaveProblem(problem: SaveProblem, { common }: Messages): string {
  if (problem.kind === 'moved-aside') return common.movedAside(problem.file, problem.movedTo, problem.kept);
  return problem.kind === 'newer' ? common.newer(problem.file) : common[problem.kind](problem.file, problem.cause);
}

/** What the status bar says: the last notice, after any warning about saved files. */
export class Notices {
  private notice: TextLine | undefined;
  /** The warnings on show. */
  private readonly warnings = new Set<string>();
  private readonly everWarned = new Set<string>();
  private warnedAt = 0;

  constructor(private readonly clock: Clock) {}

  tell(notice: TextLine): void {
    this.notice = notice;
  }

  warn(text: string): void {
    this.warnings.add(text);
    this.everWarned.add(text);
    this.warnedAt = this.clock.now();
  }

  allWarnings(): string[] {
    return [...this.everWarned];
  }

  clear(): void {
    this.notice = undefined;
    if (this.warnings.size > 0 && this.clock.now() - this.warnedAt > WARNING_MS) this.warnings.clear();
  }

  current(): TextLine | undefined {
    if (this.warnings.size === 0) return this.notice;
    return { text: [...this.warnings, this.notice?.text ?? ''].join(' ').trim(), tone: 'danger' };
  }
}
