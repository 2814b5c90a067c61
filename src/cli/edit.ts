import { Manuscript, nameOf } from '../app/editor/manuscript';
import { startEditor } from '../app/editor/start';
import { ANONYMOUS } from '../app/name';
import { lastPlayer } from '../app/saves/settings';
import { pickEntry } from './level-arguments';
import type { Flags } from './options';
import { print, type Status } from './output';
import { controllerFor, runFullScreen } from './session';

export async function edit(file: string, flags: Flags): Promise<Status> {
  const { level = 1 } = flags;
  const controller = controllerFor(flags);
  const { files, store } = controller.ports;
  const manuscript = new Manuscript(controller, files.edit(file), level - 1);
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
