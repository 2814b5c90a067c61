import { plural } from '../../../core/text';
import { type CommandLine, DONE, type ExitStatus, type Flags, NO } from '../../../shell/command';
import { describeBlock, type Verification, verify } from '../engine/verify';
import { levelFiles } from '../library/level-files';
import { pickLevel, readSolution } from './level-arguments';

interface VerifyOptions extends Flags {
  readonly level: number;
  readonly solution: string;
}

/** The counts are those of the moves that could be made. */
export interface MoveListReport {
  readonly solves: boolean;
  readonly moves: number;
  readonly pushes: number;
  /** The move that could not be made. A list that is only unfinished has no error. */
  readonly error: string | null;
}

export function reportMoves({ solves, state, blocked }: Verification): MoveListReport {
  return { solves, moves: state.moves, pushes: state.pushes, error: blocked ? describeBlock(blocked) : null };
}

export const describeCounts = ({ moves, pushes }: MoveListReport): string =>
  `${plural(moves, 'move')}, ${plural(pushes, 'push', 'pushes')}`;

function describeFailure({ state, blocked }: Verification): string {
  if (blocked) return describeBlock(blocked);
  const left = state.level.goals.size - state.boxesHome;
  return left === 0
    ? 'a level that starts solved needs a push'
    : `${plural(left, 'box is', 'boxes are')} not on a goal`;
}

export function verifySolution(cli: CommandLine, file: string, options: VerifyOptions): ExitStatus {
  const level = pickLevel(file, levelFiles(cli.ports.files).read(file).collection, options.level);
  const verification = verify(level, readSolution(cli.ports.files, options.solution));
  const replay = reportMoves(verification);
  if (options.json) cli.printJson(replay);
  else if (replay.solves) cli.print(`Solves level ${options.level}: ${describeCounts(replay)}.`);
  else
    cli.print(
      `Does not solve level ${options.level}: ${describeFailure(verification)} (after ${describeCounts(replay)}).`,
    );
  return replay.solves ? DONE : NO;
}
