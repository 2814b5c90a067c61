import { compareScores } from '../../core/rankings';
import { formatRecording, parseRecording, record, replay } from '../../core/recording';
import { type Level, levelFingerprint } from '../../games/sokoban/level';
import { isSolved, lineOf, SOKOBAN, type State } from '../../games/sokoban/rules';
import { isName } from '../name';
import type { SavedFile, Store } from '../ports';
import { boardOf, indexBy, isCount, isRecording, replacing } from './fields';
import { remember } from './settings';

export type Measure = 'moves' | 'pushes';

const ORDERS: Readonly<Record<Measure, readonly string[]>> = {
  moves: ['moves', 'pushes'],
  pushes: ['pushes', 'moves'],
};

export interface Solution {
  readonly player: string;
  readonly score: { readonly moves: number; readonly pushes: number };
  readonly assisted: boolean;
  readonly recording: string;
}

/** Each player's best solutions of each board, by moves and by pushes, with and without help. */
export const SOLUTIONS_FILE: SavedFile<Solution> = {
  name: 'solutions',
  version: 1,
  parse({ player, moves, pushes, assisted, recording }) {
    if (!isName(player) || !isCount(moves) || !isCount(pushes) || !isRecording(recording)) return undefined;
    return { player, score: { moves: Number(moves), pushes: Number(pushes) }, assisted: assisted === 'yes', recording };
  },
  format: ({ player, score, assisted, recording }) => ({
    player,
    moves: String(score.moves),
    pushes: String(score.pushes),
    assisted: assisted ? 'yes' : 'no',
    recording,
  }),
};

const byBoard = indexBy<Solution>(({ player, recording }) => `${player} ${boardOf(recording)}`);

const lines = new WeakMap<Solution, string>();

/** In LURD; empty when the recording does not bear the score out. */
export function movesOf(level: Level, solution: Solution): string {
  let line = lines.get(solution);
  if (line === undefined) {
    const recording = parseRecording(solution.recording);
    const state = recording && replay(SOKOBAN.free, level, recording);
    const holds =
      state && isSolved(state) && compareScores(ORDERS.moves, SOKOBAN.free.score(state), solution.score) === 0;
    lines.set(solution, (line = holds ? lineOf(state) : ''));
  }
  return line;
}

function genuine(all: readonly Solution[], player: string, level: Level): Solution[] {
  return byBoard(all, `${player} ${levelFingerprint(level)}`).filter((solution) => movesOf(level, solution));
}

export function solutionsOf(store: Store, player: string, level: Level): Solution[] {
  return genuine(store.read(SOLUTIONS_FILE), player, level);
}

export function bestBy(measure: Measure, solutions: readonly Solution[]): Solution | undefined {
  return solutions.toSorted(
    (a, b) => compareScores(ORDERS[measure], a.score, b.score) || Number(a.assisted) - Number(b.assisted),
  )[0];
}

export const unassisted = (solutions: readonly Solution[]): Solution[] => solutions.filter(({ assisted }) => !assisted);

/** Keeps the line of a solved game if it is a best of some kind. */
export function keepSolution(store: Store, player: string, solved: State, assisted: boolean): void {
  const line = lineOf(solved);
  const recording = formatRecording(record(SOKOBAN.free, solved.level, 0, line.toLowerCase()));
  const fresh = { player, score: { moves: line.length, pushes: solved.pushes }, assisted, recording };
  // `export` takes the last name used, so it has to be this one.
  remember(store, player);
  const keeping = (all: readonly Solution[]): readonly Solution[] => {
    const old = genuine(all, player, solved.level);
    const pools = [[...old, fresh], unassisted([...old, fresh])];
    const kept = pools.flatMap((pool) => [bestBy('moves', pool), bestBy('pushes', pool)]);
    return kept.includes(fresh) ? replacing(all, (one) => old.includes(one) && !kept.includes(one), fresh) : all;
  };
  const before = store.read(SOLUTIONS_FILE);
  if (keeping(before) !== before) store.update(SOLUTIONS_FILE, keeping);
}
