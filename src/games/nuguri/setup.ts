import type { Contest } from '../../core/rankings';
import type { Files } from '../../shell/files';
import type { RankingTable } from '../../shell/leaderboards';
import type { Messages } from '../../shell/text/catalogue';
import { NUGURI, TICK_MS } from './engine/rules';
import { parseStages, type Stage } from './engine/stage';

export interface NuguriSetup {
  readonly stages: readonly Stage[];
  /** Without one, enemies set off differently in every game. */
  readonly seed?: number;
}

export function shippedNuguri(files: Files): NuguriSetup {
  return { stages: parseStages(files.asset('nuguri/stages.txt')) };
}

export function stageContest(stage: Stage): Contest {
  return { parts: [{ game: NUGURI, level: [stage] }], by: ['ticks'], tickMs: TICK_MS };
}

export function totalContest({ stages }: NuguriSetup): Contest {
  return { parts: [{ game: NUGURI, level: stages }], isTotal: true, by: ['score'], tickMs: TICK_MS };
}

export function nuguriTables(course: NuguriSetup, { arcade }: Messages): RankingTable[] {
  return [
    ...course.stages.map((stage) => ({
      title: arcade.stage(stage.number),
      level: stage.number,
      contest: stageContest(stage),
    })),
    { title: arcade.nuguri.course, contest: totalContest(course) },
  ];
}
