import { InputError } from '../core/errors';
import { NoStageError } from '../games/snake/find-grid';
import { type Counts, TARGETS } from '../games/snake/mission';
import { rowsOf } from '../games/snake/report';
import { parseStage } from '../games/snake/stage';
import { readText } from '../io/level-files';
import { type CheckOptions, printStages, type StageReport, tryStage } from './check-stages';
import type { Status } from './output';

interface Report extends StageReport {
  readonly mission?: Counts;
}

function describe({ board, mission }: Report): string {
  const targets = TARGETS.map((target) => `${target} ${mission?.[target]}`);
  return `${board[0].length}x${board.length}, mission: ${targets.join(', ')}`;
}

/** The file is judged as stage 1. */
export function checkSnake(file: string, options: CheckOptions): Status {
  const text = readText(file, options.encoding);
  const stage = tryStage(() => parseStage(text, 1));
  if (stage instanceof NoStageError) throw new InputError(`${file}: ${stage.message}`);
  const report: Report =
    stage instanceof InputError
      ? { level: 1, board: [], playable: false, problems: [stage.message] }
      : { level: 1, board: rowsOf(stage, stage.drawn.digits), playable: true, problems: [], mission: stage.mission };
  return printStages(file, 'snake', [report], describe, options);
}
