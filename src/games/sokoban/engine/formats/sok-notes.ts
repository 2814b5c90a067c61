import { InputError } from '../../../../core/errors';
import type { MoveList } from '../collection';
import { type UnfoldBudget, LimitError } from './limits';
import { BRACKET, DIGIT, JUMP, type Lines, MOVE, ODD_SPACE, QUOTE, STAR } from './lines';
import { parseSavedGame } from './lurd';
import { oneLine } from './safe-text';
import type { LineRange } from './sok-boards';
import { isHidden, isKnownProperty, isSolutionLabel, propertyOf, SOLUTION_WORD, titleOf } from './sok-text';

/** What the text under a board, or above the first, has to say. A key that is not there is undefined. */
export interface ParsedNotes {
  title?: string;
  author?: string;
  game?: string;
  readonly notes: string[];
  readonly solutions: MoveList[];
}

const MOVE_KINDS = MOVE | DIGIT | BRACKET | JUMP | STAR | ODD_SPACE | QUOTE;

const mayHoldMoves = (lines: Lines, line: number): boolean => (lines.kinds(line) & ~MOVE_KINDS) === 0;
export const isMoves = (lines: Lines, line: number): boolean =>
  mayHoldMoves(lines, line) && (lines.kinds(line) & MOVE) !== 0;

/** The moves of a line such as `Solution: rrUL`. */
export function inlineMoves(text: string): string | undefined {
  const colon = text.indexOf(':');
  if (colon < 0 || !isSolutionLabel(text) || /comment|name/i.test(text.slice(0, colon))) return undefined;
  const moves = text.slice(colon + 1).trim();
  return /^[lurd\d()[\]*\s]+$/i.test(moves) && /[lurd]/i.test(moves) ? moves : undefined;
}

/** A list wraps anywhere, so a line inside it may be no more than a number or a bracket. */
function endOfMoves(lines: Lines, first: number, to: number): number {
  let end = first + 1;
  for (let line = end; line < to && lines.followsDirectly(line) && mayHoldMoves(lines, line); line++)
    if (lines.kinds(line) & (MOVE | BRACKET | JUMP)) end = line + 1;
  return end;
}

function readMoveList(title: string, text: string[], notes: string[], budget: UnfoldBudget): MoveList {
  try {
    const { moves, redo } = parseSavedGame(text.join(''), budget);
    return redo ? { title, moves, redo, notes } : { title, moves, notes };
  } catch (error) {
    if (!(error instanceof InputError) || budget.isExceeded) throw error;
    const unreadable = { cause: error.message, lines: text, overLimit: error instanceof LimitError };
    return { title, moves: '', notes, unreadable };
  }
}

function textsOf(lines: Lines, from: number, to: number): string[] {
  const texts: string[] = [];
  for (let line = from; line < to; line++) texts.push(lines.text(line));
  return texts;
}

/** The line that closes a comment, or `to`. */
function endOfComment(lines: Lines, from: number, to: number): number {
  for (let line = from; line < to; line++) if (/^[\s;]*comment[-_ ]?end\b/i.test(lines.text(line))) return line;
  return to;
}

/** Adds a run of lines to `found`. Without an allowance it is the head of the file, which has no moves. */
export function readNotes(
  lines: Lines,
  { from, to }: LineRange,
  found: ParsedNotes,
  budget?: UnfoldBudget,
): ParsedNotes {
  let notes = found.notes;
  let label: string | undefined;
  let commentEnd = from - 1;
  for (let line = from; line < to; line++) {
    const text = lines.text(line);
    const inline = budget && inlineMoves(text);
    if (budget && (inline || isMoves(lines, line))) {
      const end = endOfMoves(lines, line, to);
      const moves = [inline ?? text, ...textsOf(lines, line + 1, end)];
      if (!inline && label !== undefined) notes.pop();
      const title = inline ? text.slice(0, text.indexOf(':')) : (label ?? '').replace(/:$/, '');
      notes = [];
      budget.countMoveList();
      found.solutions.push(readMoveList(titleOf(title), moves, notes, budget));
      [line, label] = [end - 1, undefined];
      continue;
    }
    const { key, value = '' } = propertyOf(text) ?? {};
    const isTitleKey = key === 'title' || (!budget && (key === 'collection' || key === 'set'));
    label = undefined;
    if (key === 'comment' && commentEnd < line) commentEnd = endOfComment(lines, line, to);
    if (key === 'comment' && commentEnd < to) {
      for (; line < commentEnd; line++) notes.push(lines.text(line));
      notes.push(lines.text(line));
    } else if (isTitleKey && !found.title) found.title = oneLine(value);
    else if (key === 'author' && !found.author) found.author = oneLine(value);
    else {
      if (key === 'game') found.game = value;
      notes.push(text);
      const alone = line === from || !lines.followsDirectly(line);
      if (isSolutionLabel(text) || (alone && !isHidden(text) && !(key && isKnownProperty(text)))) label = text;
    }
  }
  return found;
}

export const noNotes = (): ParsedNotes => ({ notes: [], solutions: [] });

/** A quick look, which may say yes wrongly but never no. */
export function mayHoldMoveList(lines: Lines, from: number, to: number): boolean {
  for (let line = from; line < to; line++) if (isMoves(lines, line)) return true;
  return SOLUTION_WORD.test(lines.source.slice(lines.start(from), lines.start(to)));
}
