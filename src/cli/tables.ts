import type { Controller } from '../app/controller';
import { nuguriTables } from '../app/nuguri/course';
import type { Source } from '../app/ports';
import { snakeTables } from '../app/snake/course';
import { rulesFor, tablesOf } from '../app/sokoban/levels';
import type { Table } from '../app/standings';
import { InputError } from '../core/errors';
import { nuguriCourseFor, snakeCourseFor } from './arcade-courses';
import type { Flags } from './options';
import { sourceFor } from './play';

export function onlyFile(files: readonly string[]): string | undefined {
  if (files.length > 1) throw new InputError('give one file; only Snake takes several, one for each stage');
  return files.at(0);
}

/** The leaderboards that `top` and `watch` are asked about: one for each level, then any total. Sokoban's come with their source. */
export function tablesFor(
  controller: Controller,
  files: readonly string[],
  flags: Flags,
): { tables: Table[]; source?: Source } {
  const { ports, t } = controller;
  if (flags.game === 'snake') return { tables: snakeTables(snakeCourseFor(ports.files, files, flags), t) };
  if (flags.speed || flags.endless) throw new InputError('--speed and --endless go with --game snake');
  if (flags.game === 'nuguri') return { tables: nuguriTables(nuguriCourseFor(ports.files, onlyFile(files), flags), t) };
  const source = sourceFor(controller, onlyFile(files), flags.level);
  return { tables: tablesOf(source, rulesFor(source, controller.settings.rules), t), source };
}
