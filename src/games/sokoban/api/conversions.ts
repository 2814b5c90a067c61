// Turns what callers of the package give into the engine's values, and back. A fault becomes a SokobanError.
import { InputError } from '../../../core/errors';
import { describeEntryProblem, type Entry, judge, type MoveList as EntryList } from '../engine/collection';
import { parseCollection } from '../engine/formats/collection-file';
import { parseMoves, parseReverseGame, parseSavedGame } from '../engine/formats/lurd';
import type { Level as Playable } from '../engine/level';
import { countPushes } from '../engine/moves';
import * as given from './arguments';
import { type ErrorCode, type Level, type LevelInput, type MoveList, SokobanError, type Solved } from './types';

export function expect(name: string, value: unknown, requirement: given.Requirement): void {
  blaming('BAD_ARGUMENT', () => given.check(name, value, requirement));
}

export function blaming<T>(code: ErrorCode, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? new SokobanError(code, withoutFlags(error.message)) : error;
  }
}

/** The readers word their advice for the command line. */
export function withoutFlags(message: string): string {
  return message.replaceAll('--signs', 'the option signs');
}

export function toLetters(moves: string): string {
  expect('the moves', moves, given.TEXT);
  return blaming('BAD_MOVES', () => parseMoves(moves));
}

export function toSolved({ solution, optimal }: Pick<Solved, 'solution' | 'optimal'>): Solved {
  return { status: 'solved', solution, moves: solution.length, pushes: countPushes(solution), optimal };
}

// Further fields of a move list, such as its notes, ride along unnamed, so that writing it back loses nothing.
export function toLevel(entry: Entry): Level {
  const { title, author, rows, notes, solutions } = entry;
  const { problem } = judge({ ...entry });
  const cause = problem ? withoutFlags(describeEntryProblem(problem)) : null;
  return { title, author, board: [...rows], notes: [...notes], solutions: [...solutions], problem: cause };
}

export function toEntry(level: LevelInput): Entry {
  if (typeof level === 'string') {
    const { levels } = blaming('BAD_LEVEL', () => parseCollection(level));
    if (levels.length > 1)
      throw new SokobanError('BAD_LEVEL', `the text has ${levels.length} levels: use readCollection`);
    return levels[0];
  }
  expect('a level', level, given.LEVEL);
  const fields = blaming('BAD_ARGUMENT', () => given.checkedFields(level, given.LEVEL_FIELDS));
  const { title = '', author = '', notes = [], solutions = [], problem } = fields;
  const odd = /[^-_ #.$*@+]/u.exec(level.board.join(''));
  const unreadable = problem ?? (odd && `the board has the unknown sign ${JSON.stringify(odd[0])}`);
  return {
    title,
    author,
    rows: odd ? level.board : level.board.map((row) => row.replace(/[-_]/g, ' ')),
    notes,
    solutions: solutions.map(toEntryList),
    ...(unreadable && { unreadable }),
  };
}

function toEntryList(list: MoveList & Partial<EntryList>): EntryList {
  const fields = blaming('BAD_ARGUMENT', () => given.checkedFields(list, given.MOVE_LIST_FIELDS));
  const { title = 'Solution', redo, reverse, notes, unreadable } = fields;
  return blaming('BAD_MOVES', () => ({
    ...parseSavedGame(redo ? `${list.moves}*${redo}` : list.moves),
    title,
    reverse: reverse ? parseReverseGame(reverse) : undefined,
    notes,
    unreadable,
  }));
}

export function toPlayable(input: LevelInput): Playable {
  const entry = toEntry(typeof input === 'string' ? input : { board: input?.board, problem: input?.problem });
  const { level, problem } = judge(entry);
  if (!problem) return level;
  const seemsMended = typeof input !== 'string' && input.problem && judge(toEntry({ board: input.board })).level;
  const advice = seemsMended ? "; if the board has been mended, set the level's problem to null" : '';
  throw new SokobanError('BAD_LEVEL', withoutFlags(describeEntryProblem(problem)) + advice);
}
