import { InputError, within } from '../../core/errors';
import { showProgress, type Status } from '../../hosts/cli/output';
import { DiskFiles } from '../../io/disk-files';
import { type CheckOptions, printStages, type StageReport, tryStage } from '../../shell/real-time/check-stages';
import { findRoute } from './engine/route';
import { readStageTexts, stageOf, type StageText } from './engine/stage';

const SECONDS_PER_STAGE = 10;

interface Report extends StageReport {
  readonly line: number;
  readonly completable: boolean | null;
  readonly route?: string;
}

function report(draft: StageText): Report {
  const { number: level, firstLine: line, rows: board } = draft;
  const stage = tryStage(() => stageOf(draft));
  if (stage instanceof InputError) {
    return { level, line, board, playable: false, problems: [stage.message], completable: false };
  }
  const deadline = performance.now() + SECONDS_PER_STAGE * 1000;
  const verdict = findRoute(stage, () => performance.now() > deadline);
  const cause =
    verdict.completable === null
      ? 'the search gave up, so the stage may not be completable'
      : 'not completable; no route reaches the exit';
  const problems = verdict.completable ? [] : [`stage ${level}, line ${line}: ${cause}`];
  return { level, line, board, playable: true, problems, ...verdict };
}

function describe({ board, route = '' }: Report): string {
  const width = Math.max(...board.map((row) => row.length));
  return `${width}x${board.length}, completable in ${route.length} ticks by the route "${route}"`;
}

export function checkNuguri(file: string, options: CheckOptions): Status {
  const text = new DiskFiles('', options.encoding).readText(file).text;
  const drafts = within(file, () => readStageTexts(text));
  const reports = drafts.map((draft) => {
    showProgress(`Searching stage ${draft.number} of ${drafts.length}`);
    return report(draft);
  });
  showProgress('');
  return printStages(file, 'nuguri', reports, describe, options);
}
