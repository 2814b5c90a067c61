import { InputError } from '../../core/errors';
import { plural, printable } from '../../core/text';
import { type CommandLine, describeGuess, DONE, type ExitStatus, type Flags, NO } from '../command';

/** One stage in the JSON output. Each game adds fields of its own. */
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

export interface StageFileReport<Report extends StageReport> {
  readonly file: string;
  /** The game's id. */
  readonly format: string;
  readonly guessedEncoding?: string;
  readonly stages: readonly Report[];
  /** What the text output says of a stage without a problem. */
  describe(stage: Report): string;
}

export function printStages<Report extends StageReport>(
  cli: CommandLine,
  { file, format, guessedEncoding, stages: reports, describe }: StageFileReport<Report>,
  { json }: Flags,
): ExitStatus {
  const faulty = reports.filter(({ problems }) => problems.length > 0).length;
  if (json) {
    const levels = reports.map((report) => ({ title: '', author: '', ...report, solutions: [] }));
    cli.printJson({ format, title: '', guessedEncoding, levels });
  } else {
    const digits = String(reports.length).length;
    const lines = reports.map((report) => {
      const finding = report.problems.length > 0 ? `BAD  ${report.problems.join('; ')}` : `ok   ${describe(report)}`;
      return `${String(report.level).padStart(digits)}  ${finding}`;
    });
    const summary = `${plural(reports.length, 'stage')}, ${faulty === 0 ? 'no problems' : `${faulty} with a problem`}.`;
    cli.print([`${file} (${format})`, ...lines, summary, ...describeGuess(guessedEncoding)].map(printable).join('\n'));
  }
  return faulty > 0 ? NO : DONE;
}
