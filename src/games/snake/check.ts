import { InputError } from '../../core/errors';
import type { Status } from '../../hosts/cli/output';
import { DiskFiles } from '../../io/disk-files';
import { type CheckOptions, printStages, type StageReport, tryStage } from '../../shell/real-time/check-stages';
import { NoStageError } from './engine/find-grid';
import { type Counts, TARGETS } from './engine/mission';
import { rowsOf } from './engine/report';
import { parseStage } from './engine/stage';

interface Report extends StageReport {
  readonly mission?: Counts;
}

function describe({ board, mission }: Report): string {
  const targets = TARGETS.map((target) => `${target} ${mission?.[target]}`);
  return `${board[0].length}x${board.length}, mission: ${targets.join(', ')}`;
}

/** The file is judged as stage 1. */
export function checkSnake(file: string, options: CheckOptions): Status {
  const text = new DiskFiles('', options.encoding).readText(file).text;
  const stage = tryStage(() => parseStage(text, 1));
  if (stage instanceof NoStageError) throw new InputError(`${file}: ${stage.message}`);
  const report: Report =
    stage instanceof InputError
      ? { level: 1, board: [], playable: false, problems: [stage.message] }
      : { level: 1, board: rowsOf(stage, stage.drawn.digits), playable: true, problems: [], mission: stage.mission };
  return printStages(file, 'snake', [report], describe, options);
}
