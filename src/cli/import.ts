import { InputError } from '../core/errors';
import { printable } from '../core/text';
import { plural } from '../app/messages/en/common';
import type { Flags } from './options';
import { DONE, print, printJson, type Status, UNUSABLE, warn } from './output';
import { portsFor } from './session';

/** A path that cannot be read does not cost the others. */
export function importLevels(paths: readonly string[], flags: Flags): Status {
  const { files } = portsFor(flags);
  const imported: { title: string; levels: number; file?: string }[] = [];
  let status: Status = DONE;
  for (const path of paths) {
    try {
      const { added, skipped } = files.import(path);
      skipped.forEach((reason) => warn(`warning: ${reason}`));
      for (const { title, collection, path: file } of added)
        imported.push({ title, levels: collection.levels.length, file });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(error.message);
      status = UNUSABLE;
    }
  }
  if (flags.json) printJson({ imported });
  else
    for (const { title, levels, file } of imported)
      print(printable(`Imported ${title}: ${plural(levels, 'level')}, as ${file}`));
  return status;
}
