import { ANONYMOUS } from '../app/name';
import { lastPlayer } from '../app/saves/settings';
import { bestBy, movesOf, solutionsOf } from '../app/saves/solutions';
import { judge, type MoveList } from '../games/sokoban/collection';
import { formatCollection } from '../games/sokoban/formats/format';
import type { Level } from '../games/sokoban/level';
import type { Store } from '../app/ports';
import type { Flags } from './options';
import { DONE, print, type Status, warn } from './output';
import { printingController } from './session';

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
  const { collection } = file === undefined ? files.course() : files.open(file);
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
