import type { Flags } from '../../../hosts/cli/options';
import { DONE, print, printJson, type Status } from '../../../hosts/cli/output';
import { controllerFor, isScripted, runFullScreen, scriptController } from '../../../hosts/cli/session';
import type { Controller } from '../../../shell/controller';
import { ANONYMOUS } from '../../../shell/player-name';
import { lastPlayer } from '../../../shell/settings';
import { LevelDocument, nameOf } from '../editor/level-document';
import { startEditor } from '../editor/start';
import { dailyLevel } from '../engine/generator/daily';
import { playDaily } from '../free/series';
import { firstPlayable } from '../levels';
import { levelFiles, type LevelSource } from '../library/level-files';
import type { SokobanPlay, StartOptions } from '../play';
import { startSokoban } from '../start';
import { pickEntry, pickLevel } from './level-arguments';

/** The named file, or else the course. With `level`, that level must be playable; otherwise any must. */
export function sourceFor({ ports: { files } }: Controller, file: string | undefined, level?: number): LevelSource {
  const source = file === undefined ? levelFiles(files).course() : levelFiles(files).open(file);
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
  const { runSokobanScript } = await import('../../../hosts/script/sokoban');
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

export function daily(flags: Flags): Promise<Status> {
  return runSokoban(flags, (controller, from) => {
    const date = flags.date ?? controller.ports.clock.today();
    const entry = dailyLevel(date);
    return () => playDaily(controller, date, entry, from);
  });
}

export async function edit(file: string, flags: Flags): Promise<Status> {
  const { level = 1 } = flags;
  const controller = controllerFor(flags);
  const { files, store } = controller.ports;
  const manuscript = new LevelDocument(controller, levelFiles(files).edit(file), level - 1);
  pickEntry(file, manuscript.work.collection, level);
  let farewell = '';
  controller.on('quit', (said) => (farewell = said));
  const name = flags.name ?? lastPlayer(store) ?? ANONYMOUS;
  const status = await runFullScreen(controller, flags, () => startEditor(controller, manuscript), name);
  // Ctrl-C and the menu leave without a question.
  const reminder = controller.t.editor.draftKept(nameOf(manuscript.file));
  if (manuscript.isUnsaved && farewell !== reminder && manuscript.keepDraft()) print(reminder);
  return status;
}
