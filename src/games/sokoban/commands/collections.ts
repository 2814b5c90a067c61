import { InputError, within } from '../../../core/errors';
import { plural, printable } from '../../../core/text';
import type { Flags } from '../../../hosts/cli/options';
import { DONE, print, printJson, type Status, UNUSABLE, warn } from '../../../hosts/cli/output';
import { portsFor, printingController } from '../../../hosts/cli/session';
import { DiskFiles } from '../../../io/disk-files';
import { ANONYMOUS } from '../../../shell/player-name';
import type { Store } from '../../../shell/ports';
import { lastPlayer } from '../../../shell/settings';
import { judge, type MoveList } from '../engine/collection';
import { formatCollection, type Target } from '../engine/formats/format';
import type { Level } from '../engine/level';
import { levelFiles } from '../library/level-files';
import { bestBy, movesOf, solutionsOf } from '../solutions';

export function convert(file: string, options: { readonly to: Target; readonly encoding?: string }): Status {
  const collection = levelFiles(new DiskFiles('', options.encoding)).read(file).collection;
  const { text, warnings } = within(file, () => formatCollection(collection, options.to));
  for (const warning of warnings) warn(`warning: ${file}: ${warning}`);
  print(text);
  return DONE;
}

/** The best by moves, then the best by pushes if that is another. */
function bestLists(store: Store, player: string, level: Level): MoveList[] {
  const solutions = solutionsOf(store, player, level);
  return [...new Set([bestBy('moves', solutions), bestBy('pushes', solutions)])].flatMap((solution) => {
    if (!solution) return [];
    const { score, assisted } = solution;
    return {
      title: `Solution ${score.moves}/${score.pushes} by ${player}${assisted ? ', assisted' : ''}`,
      moves: movesOf(level, solution),
    };
  });
}

/** The file's own solutions are left out, so that what is written is the player's work. */
export function exportSolutions(file: string | undefined, flags: Flags): Status {
  const { store, files } = printingController(flags).ports;
  const { collection } = file === undefined ? levelFiles(files).course() : levelFiles(files).open(file);
  const player = flags.name ?? lastPlayer(store) ?? ANONYMOUS;
  const levels = collection.levels.map((entry) => {
    const { level } = judge(entry);
    return { ...entry, solutions: level ? bestLists(store, player, level) : [] };
  });
  const { text, warnings } = formatCollection({ ...collection, levels }, 'sok');
  for (const warning of warnings) warn(`warning: ${warning}`);
  print(text);
  return DONE;
}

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
      const { added, skipped } = levelFiles(files).import(path);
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
