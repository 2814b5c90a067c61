import { InputError } from '../../core/errors';
import { pickLevel, readSolution } from '../../games/sokoban/commands/level-arguments';
import { sourceFor } from '../../games/sokoban/commands/play';
import { describeBlock, verify } from '../../games/sokoban/engine/verify';
import { rulesFor } from '../../games/sokoban/levels';
import { takingOver, watchMoves } from '../../games/sokoban/start';
import type { Controller } from '../../shell/controller';
import { topOf } from '../../shell/leaderboards';
import type { Mode } from '../../shell/mode';
import { watchResult } from '../../shell/modes/watch';
import { ANONYMOUS } from '../../shell/player-name';
import { lastPlayer } from '../../shell/settings';
import type { Flags } from './options';
import { NO, type Status, warn } from './output';
import { controllerFor, runFullScreen } from './session';
import { onlyFile, tablesFor } from './tables';

/** Makes the viewer, or says why there is nothing to watch. */
type Viewer = (() => Mode) | string;

function ofSolution(controller: Controller, file: string | undefined, number: number, solution: string): Viewer {
  const source = sourceFor(controller, file, number);
  const moves = readSolution(solution);
  const { blocked } = verify(pickLevel(source.title, source.collection, number), moves);
  return blocked
    ? `level ${number}: ${describeBlock(blocked)}`
    : () => watchMoves(controller, source, number - 1, moves);
}

function ofEntry(controller: Controller, files: readonly string[], flags: Flags): Viewer {
  const { level, rank = 1 } = flags;
  const { tables, source } = tablesFor(controller, files, flags);
  const table = tables.find((one) => one.level === level);
  if (!table) throw new InputError('there is no total for this game and these rules');
  const result = topOf(controller.ports.store, table.contest)[rank - 1];
  if (!result)
    return `${level ? `${source ? 'level' : 'stage'} ${level}` : 'the total'} has no result at rank ${rank} yet`;
  const isFree = source && level && rulesFor(source, controller.settings.rules) === 'free';
  return () => watchResult(controller, table, result, isFree ? takingOver(controller, source, level - 1) : {});
}

export async function watch(files: readonly string[], flags: Flags): Promise<Status> {
  const { level, total, rank, solution, game = 'sokoban' } = flags;
  if ((level === undefined) === (total === undefined)) throw new InputError('give either --level or --total');
  if (solution !== undefined && (level === undefined || rank !== undefined || game !== 'sokoban')) {
    throw new InputError('--solution is for one level of Sokoban, and does not go with --rank');
  }
  const controller = controllerFor(flags);
  const viewer =
    level && solution !== undefined
      ? ofSolution(controller, onlyFile(files), level, solution)
      : ofEntry(controller, files, flags);
  if (typeof viewer !== 'string')
    return runFullScreen(controller, flags, viewer, flags.name ?? lastPlayer(controller.ports.store) ?? ANONYMOUS);
  [...controller.warnings, viewer].forEach(warn);
  return NO;
}
