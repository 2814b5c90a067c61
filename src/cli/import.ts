import { InputError } from '../core/errors';
import { plural, printable } from '../core/text';
import type { Flags } from './options';
import { DONE, print, printJson, type Status, UNUSABLE, warn } from './output';
import { portsFor } from './session';

/** A game's data folder may hold a thousand files that are not levels. */
const WARNINGS_SHOWN = 4;

function warnOf(path: string, reasons: readonly string[]): void {
  const shown = reasons.length > WARNINGS_SHOWN + 1 ? reasons.slice(0, WARNINGS_SHOWN) : reasons;
  for (const reason of shown) warn(`warning: ${reason}`);
  const more = reasons.length - shown.length;
  if (more > 0) warn(`warning: ${path}: ${more} more warnings; --json lists them all`);
}

/** A path that cannot be read does not cost the others. */
export function importLevels(paths: readonly string[], flags: Flags): Status {
  const { files } = portsFor(flags);
  const imported: { title: string; levels: number; file?: string }[] = [];
  const warnings: (readonly string[])[] = [];
  let status: Status = DONE;
  for (const path of paths) {
    try {
      const { added, skipped } = files.import(path);
      warnOf(path, skipped);
      warnings.push(skipped);
      for (const { title, collection, path: file } of added) {
        const levels = collection.levels.length;
        imported.push({ title, levels, file });
        if (!flags.json) print(printable(`Imported ${title}: ${plural(levels, 'level')}, as ${file}`));
      }
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      warn(error.message);
      status = UNUSABLE;
    }
  }
  if (flags.json) printJson({ imported, warnings: warnings.flat() });
  return status;
}
