import { InputError } from '../../core/errors';
import { plural, printable } from '../../core/text';
import { DONE, NO, print, printJson, type Status } from '../../hosts/cli/output';

export interface CheckOptions {
  readonly json?: boolean;
  readonly encoding?: string;
}

/** One stage of Snake or Nuguri in the JSON output. Each game adds fields of its own. */
export interface StageReport {
  readonly level: number;
  readonly board: readonly string[];
  readonly playable: boolean;
  readonly problems: readonly string[];
}

/** The stage that `read` gives, or the reason why it is refused. */
export function tryStage<Stage>(read: () => Stage): Stage | InputError {
  try {
    return read();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** `describe` gives what the text output says of a stage without a problem. */
export function printStages<Report extends StageReport>(
  file: string,
  format: 'snake' | 'nuguri',
  reports: readonly Report[],
  describe: (report: Report) => string,
  { json }: CheckOptions,
): Status {
  const faulty = reports.filter(({ problems }) => problems.length > 0).length;
  if (json) {
    const levels = reports.map((report) => ({ title: '', author: '', ...report, solutions: [] }));
    printJson({ format, title: '', levels });
  } else {
    const digits = String(reports.length).length;
    const lines = reports.map((report) => {
      const verdict = report.problems.length > 0 ? `BAD  ${report.problems.join('; ')}` : `ok   ${describe(report)}`;
      return `${String(report.level).padStart(digits)}  ${verdict}`;
    });
    const summary = `${plural(reports.length, 'stage')}, ${faulty === 0 ? 'no problems' : `${faulty} with a problem`}.`;
    print([`${file} (${format})`, ...lines, summary].map(printable).join('\n'));
  }
  return faulty > 0 ? NO : DONE;
}
