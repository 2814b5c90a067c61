import { plural } from '../core/text';
import { describeBlock, type Verdict, verify } from '../games/sokoban/verify';
import { readCollection } from '../io/level-files';
import { pickLevel, readSolution } from './level-arguments';
import { DONE, NO, print, printJson, type Status } from './output';

interface VerifyOptions {
  readonly level: number;
  readonly solution: string;
  readonly json?: boolean;
  readonly encoding?: string;
}

/** The counts are those of the moves that could be made. */
export interface Replay {
  readonly solves: boolean;
  readonly moves: number;
  readonly pushes: number;
  /** The move that could not be made. A list that is only unfinished has no error. */
  readonly error: string | null;
}

export function replayOf({ solves, state, blocked }: Verdict): Replay {
  return { solves, moves: state.moves, pushes: state.pushes, error: blocked ? describeBlock(blocked) : null };
}

export const describeCounts = ({ moves, pushes }: Replay): string =>
  `${plural(moves, 'move')}, ${plural(pushes, 'push', 'pushes')}`;

function describeFailure({ state, blocked }: Verdict): string {
  if (blocked) return describeBlock(blocked);
  const left = state.level.goals.size - state.boxesHome;
  return left === 0
    ? 'a level that starts solved needs a push'
    : `${plural(left, 'box is', 'boxes are')} not on a goal`;
}

export function verifySolution(file: string, options: VerifyOptions): Status {
  const level = pickLevel(file, readCollection(file, options.encoding), options.level);
  const verdict = verify(level, readSolution(options.solution));
  const replay = replayOf(verdict);
  if (options.json) printJson(replay);
  else if (replay.solves) print(`Solves level ${options.level}: ${describeCounts(replay)}.`);
  else print(`Does not solve level ${options.level}: ${describeFailure(verdict)} (after ${describeCounts(replay)}).`);
  return replay.solves ? DONE : NO;
}
