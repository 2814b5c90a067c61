import type { Contest } from '../../core/rankings';
import { NUGURI, TICK_MS } from '../../games/nuguri/rules';
import { parseStages, type Stage } from '../../games/nuguri/stage';
import type { Messages } from '../messages/catalogue';
import type { Files } from '../ports';
import type { Table } from '../standings';

export interface NuguriCourse {
  readonly stages: readonly Stage[];
  /** Without one, enemies set off differently in every game. */
  readonly seed?: number;
}

export function shippedNuguri(files: Files): NuguriCourse {
  return { stages: parseStages(files.asset('nuguri/stages.txt')) };
}

export function stageContest(stage: Stage): Contest {
  return { parts: [{ game: NUGURI, level: [stage] }], by: ['ticks'], tickMs: TICK_MS };
}

export function courseContest({ stages }: NuguriCourse): Contest {
  return { parts: [{ game: NUGURI, level: stages }], isTotal: true, by: ['score'], tickMs: TICK_MS };
}

export function nuguriTables(course: NuguriCourse, { arcade }: Messages): Table[] {
  return [
    ...course.stages.map((stage) => ({
      title: arcade.stage(stage.number),
      level: stage.number,
      contest: stageContest(stage),
    })),
    { title: arcade.nuguri.course, contest: courseContest(course) },
  ];
}
