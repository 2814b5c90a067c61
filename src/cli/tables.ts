import type { Controller } from '../app/controller';
import { rulesFor, tablesOf } from '../app/sokoban/levels';
import type { Table } from '../app/standings';
import type { Flags } from './options';
import { sourceFor } from './play';

/** The leaderboards that `top` and `watch` are asked about: one for each level, then any total. */
export function tablesFor(controller: Controller, file: string | undefined, flags: Flags): Table[] {
  const source = sourceFor(controller, file, flags.level);
  return tablesOf(source, rulesFor(source, controller.settings.rules), controller.t);
}
