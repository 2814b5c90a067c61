import { formatPosition } from '../../games/sokoban/engine/level';
import type { Progress } from '../../games/sokoban/play';
import { formatFigure, type RankingTable, topOf } from '../../shell/leaderboards';
import type { Store } from '../../shell/ports';
import type { Dialog, Help } from '../../shell/view';

// The fixed lines here are read by programs, so they are the same in every language.

export function formatTables(store: Store, tables: readonly RankingTable[]): string {
  return tables
    .flatMap(({ level, contest }) => {
      const heading = level === undefined ? 'total' : `${contest.tickMs ? 'stage' : 'map'} ${level}`;
      const entries = topOf(store, contest).map(
        ({ name, score }) => `${name} ${formatFigure(score, contest.by[0], contest.tickMs)}`,
      );
      return [heading, ...entries];
    })
    .join('\n');
}

const COURSE_SIGNS: Readonly<Record<string, string>> = { '.': 'O', '*': '$', '+': '@' };

/** The course's play screen. */
export function formatFrame(player: string, { state, index, source }: Progress): string {
  const board = formatPosition(state.level, state)
    .join('\n')
    .replace(/[.*+]/g, (sign) => COURSE_SIGNS[sign]);
  const undos = state.undosLeft === null ? '' : `  Undos ${state.undosLeft}`;
  const place = `Map ${index + 1} of ${source.collection.levels.length}`;
  return `Hello ${player}\n\n${board}\n\n${place}  Moves ${state.moves}  Pushes ${state.pushes}${undos}`;
}

export function formatOverlay(overlay: Dialog | Help): string {
  const lines =
    overlay.kind === 'help'
      ? [overlay.about, ...overlay.keys.map(({ keys, label }) => `  ${keys.padEnd(12)} ${label}`)]
      : [
          ...(overlay.lines ?? []).map(({ text }) => text),
          ...(overlay.items ?? []).map(({ key = '', label }) => `  ${key.padEnd(4)} ${label}`),
        ];
  return [overlay.title, ...lines].filter((line) => line !== '').join('\n');
}
