import type { Source } from '../app/ports';
import { firstPlayable } from '../app/sokoban/levels';
import { startSokoban } from '../app/sokoban/start';
import { pickLevel } from './level-arguments';
import type { Flags } from './options';
import { DONE, printJson, type Status } from './output';
import { controllerFor, isScripted, runFullScreen, scriptController } from './session';
import type { Controller } from '../app/controller';
import type { SokobanPlay, StartOptions } from '../app/sokoban/play';

/** The named file, or else the course. With `level`, that level must be playable; otherwise any must. */
export function sourceFor({ ports: { files } }: Controller, file: string | undefined, level?: number): Source {
  const source = file === undefined ? files.course() : files.open(file);
  if (level !== undefined || source.collection.levels.length === 1)
    pickLevel(source.path ?? source.title, source.collection, level ?? 1);
  firstPlayable(source, 0);
  return source;
}

/** Plays Sokoban from standard input, whether that is a script or a terminal. */
export async function runSokoban(
  flags: Flags,
  prepare: (controller: Controller, from: StartOptions['from']) => () => SokobanPlay,
): Promise<Status> {
  if (!isScripted()) {
    const controller = controllerFor(flags);
    return runFullScreen(controller, flags, prepare(controller, 'command'));
  }
  const controller = scriptController(flags);
  const start = prepare(controller, 'script');
  const { runSokobanScript } = await import('../script/sokoban');
  const report = await runSokobanScript(controller, start, {
    name: flags.name,
    input: process.stdin,
    output: flags.json ? undefined : process.stdout,
  });
  if (flags.json) printJson(report);
  return DONE;
}

export function play(file: string | undefined, flags: Flags): Promise<Status> {
  return runSokoban(flags, (controller, from) => {
    const source = sourceFor(controller, file, flags.level);
    const index = flags.level === undefined ? undefined : flags.level - 1;
    const resume = flags.continue ? 'yes' : from === 'script' ? 'no' : 'ask';
    return () => startSokoban(controller, source, { index, resume, from });
  });
}
