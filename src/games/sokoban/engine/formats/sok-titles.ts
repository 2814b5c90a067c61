import { parseLevel } from '../level';
import { verify } from '../verify';
import { DIGIT, type LineRange, type Lines, MOVE, PROSE } from './lines';
import type { FoundBoard } from './sok-boards';
import {
  inlineMoves,
  isDivider,
  isHidden,
  isKnownProperty,
  isMoves,
  isNumbering,
  isQuoted,
  isSolutionLabel,
  propertyOf,
} from './sok-notes';

const LONGEST_WORD = 12;
const LONGEST_HEADING = 6;

/** `Lulu` and `3D` are spelt with moves. A short line is a word unless it pushes a box on the board above. */
function isWord(lines: Lines, line: number, above: FoundBoard): boolean {
  const text = lines.text(line).trim();
  if (text.length > LONGEST_WORD || isSolutionLabel(lines.text(line - 1))) return false;
  if (lines.kinds(line) !== MOVE)
    return /^\d?[a-z]+ ?\d*$/i.test(text) && (lines.followsDirectly(line + 1) || /\d$|^\dD$/.test(text));
  const { level } = parseLevel(above.rows());
  const verdict = level && verify(level, text.replaceAll(' ', ''));
  return !verdict || (!verdict.solves && (verdict.blocked !== undefined || verdict.state.pushes === 0));
}

function canBeTitle(lines: Lines, line: number, above: FoundBoard | undefined): boolean {
  const text = lines.text(line);
  if (isKnownProperty(text) || inlineMoves(text)) return false;
  if (above && isMoves(lines, line)) return isWord(lines, line, above);
  // An unknown key that hangs from the board above is a note of that board.
  return !(
    above &&
    line === above.to &&
    lines.followsDirectly(line) &&
    !lines.followsDirectly(line + 1) &&
    propertyOf(text)
  );
}

/** A paragraph that opens with the level's number, and goes on with its name or notes. */
function numberedParagraph(lines: Lines, from: number, last: number, to: number): number | undefined {
  let first = last;
  while (first > from && lines.followsDirectly(first) && last - first < LONGEST_HEADING) first--;
  if (!(lines.kinds(first) & DIGIT) || !isNumbering(lines.text(first))) return undefined;
  // A paragraph that hangs from the board above is that board's, unless it is all comment and no level is set apart.
  const commented =
    first === from &&
    lines.followsDirectly(to) &&
    lines.text(first).startsWith(';') &&
    lines.text(last).startsWith(';');
  if (lines.followsDirectly(first) && !commented) return undefined;
  for (let line = first + 1; line <= last; line++)
    if (isMoves(lines, line) || (!lines.followsDirectly(to) && isKnownProperty(lines.text(line)))) return undefined;
  return first;
}

/** The line where the level below starts, which is its title line; `to` when it has none. */
export function findHeading(lines: Lines, { from, to }: LineRange, above: FoundBoard | undefined): number {
  const isFiller = (line: number): boolean => isHidden(lines.text(line)) || isDivider(lines.text(line));
  let last = to - 1;
  const isBlankComment = (line: number): boolean => lines.text(line) === ';';
  // A blank comment that stands alone is an empty title; one that closes a comment is only its frame.
  const closesComment = (line: number): boolean =>
    line - 2 >= from &&
    isBlankComment(line) &&
    lines.followsDirectly(line) &&
    isBlankComment(line - 2) &&
    lines.followsDirectly(line - 1);
  while (last >= from && (isFiller(last) || closesComment(last))) last--;
  if (last < from) return to;
  const opensComment = last > from && isBlankComment(last - 1) && lines.text(last).startsWith(';');
  const apart = last === from || !lines.followsDirectly(last) || isFiller(last - 1) || opensComment;
  if (apart && canBeTitle(lines, last, above)) return last;
  if (lines.kinds(last) & PROSE && isNumbering(lines.text(last))) return last;
  return numberedParagraph(lines, from, last, to) ?? to;
}

/** Some files put every title under its board. The usual rule would give each to the next level. */
export function hasCaptions(
  lines: Lines,
  boards: readonly FoundBoard[],
  headingOf: (index: number) => number,
): boolean {
  const untitled = headingOf(0) === boards[0].from;
  return boards.every(({ to }, index) => {
    const next = boards[index + 1];
    if (!lines.followsDirectly(to) || (next?.from === to + 1 && lines.followsDirectly(to + 1))) return false;
    if (next && headingOf(index + 1) !== to && headingOf(index + 1) !== next.from) return false;
    const text = lines.text(to);
    if (propertyOf(text) || isMoves(lines, to) || isSolutionLabel(text)) return false;
    const marked = text.startsWith(';') || isQuoted(text) || isNumbering(text);
    return marked && (untitled || boards.length > 1);
  });
}
