import { InputError } from '../../core/errors';
import { nuguriTables } from '../../games/nuguri/setup';
import { snakeTables } from '../../games/snake/setup';
import { sourceFor } from '../../games/sokoban/commands/play';
import { rulesFor, tablesOf } from '../../games/sokoban/levels';
import type { LevelSource } from '../../games/sokoban/library/level-files';
import type { Controller } from '../../shell/controller';
import type { RankingTable } from '../../shell/leaderboards';
import { nuguriCourseFor, snakeCourseFor } from './arcade-courses';
import type { Flags } from './options';

export function onlyFile(files: readonly string[]): string | undefined {
  if (files.length > 1) throw new InputError('give one file; only Snake takes several, one for each stage');
  return files.at(0);
}

/** The leaderboards that `top` and `watch` are asked about: one for each level, then any total. Sokoban's come with their source. */
export function tablesFor(
  controller: Controller,
  files: readonly string[],
  flags: Flags,
): { tables: RankingTable[]; source?: LevelSource } {
  const { ports, t } = controller;
  if (flags.game === 'snake') return { tables: snakeTables(snakeCourseFor(ports.files, files, flags), t) };
  if (flags.speed || flags.endless) throw new InputError('--speed and --endless go with --game snake');
  if (flags.game === 'nuguri') return { tables: nuguriTables(nuguriCourseFor(ports.files, onlyFile(files), flags), t) };
  const source = sourceFor(controller, onlyFile(files), flags.level);
  return { tables: tablesOf(source, rulesFor(source, controller.settings.rules), t), source };
}
