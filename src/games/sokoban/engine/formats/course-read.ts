import { LIMITS } from '../../../../core/limits';
import type { Entry } from '../collection';
import type { ParsedFile, LevelSpan } from './layout';
import { checkLevelCount } from './limits';
import { type Lines, WALL } from './lines';
import { type ParsedBoard, isOversized, OVERSIZED, plainSpaces, trimRows, unknownSign } from './rows';
import { oneLine } from './safe-text';
import type { LineRange } from './sok-boards';

/** Enough lines for the five maps that a course may have. */
const SAMPLE_LINES = 200;

export const isMapStart = (text: string): boolean => /^(map ?\d*|\d{1,6})$/i.test(text.trim());
export const isCourseEnd = (text: string): boolean => /^(e|end)$/i.test(text.trim());

/** Loose enough for a row with a slip in it, but not for a title such as `#2 Overture`. */
function looksLikeRow(lines: Lines, line: number): boolean {
  if (!(lines.kinds(line) & WALL)) return false;
  const text = lines.text(line);
  return /^[-_.\s]*#/.test(text) && text.includes('#', text.indexOf('#') + 1) && !/[a-np-z]{2}/i.test(text);
}

function firstSureRow(lines: Lines): number {
  let line = 0;
  while (line < Math.min(lines.count, SAMPLE_LINES) && !looksLikeRow(lines, line)) line++;
  return line;
}

/** Weighs the signs of the course against those of XSB, so that one slip cannot change the format. */
export function isCourse(lines: Lines): boolean {
  const first = firstSureRow(lines);
  const rows: string[] = [];
  for (let line = first; line < Math.min(lines.count, first + SAMPLE_LINES); line++)
    if (looksLikeRow(lines, line)) rows.push(lines.text(line).slice(0, LIMITS.boardSide));
  if (rows.length === 0) return false;
  const withGoals = rows.filter((row) => /o/i.test(row)).length;
  const xsb = rows.filter(
    (row) => !/o/i.test(row) && (/[*+|]/.test(row) || (row.includes('.') && /[-_\s]/.test(row))),
  ).length;
  const start = first > 0 ? lines.text(first - 1) : '';
  const ended = isCourseEnd(lines.text(lines.count - 1));
  if (!isMapStart(start))
    return withGoals > xsb && (ended || !rows.some((row) => !/o/i.test(row) && row.includes('.')));
  if (withGoals > xsb) return true;
  if (ended) return withGoals > 0 || xsb <= 1;
  return xsb === 0 && /^map$/i.test(start) && !rows.some((row) => row.includes('.'));
}

function readMap(lines: Lines, { from, to }: LineRange): ParsedBoard {
  if (to - from > LIMITS.boardSide) return OVERSIZED;
  const texts = Array.from({ length: to - from }, (_, y) => lines.text(from + y));
  if (isOversized(texts)) return OVERSIZED;
  const unreadable = texts.map((text, y) => unknownSign(text, /[^#@$Oo.\s]/u, lines.number(from + y))).find(Boolean);
  const rows = trimRows(texts.map((text) => plainSpaces(text).replaceAll('.', ' ').replace(/o/gi, '.')));
  return unreadable ? { rows, unreadable: `${unreadable}; a map is drawn with # @ $ O and floor` } : { rows };
}

/** Both dialects. Whatever follows the end line is left alone, as the course's programs leave it. */
export function readCourse(lines: Lines): ParsedFile {
  let start = firstSureRow(lines);
  // Rows without a wall may stand between the first start line and the first row that is sure to be one.
  for (let line = start - 1; line >= 0 && /^[#@$Oo.\s]*$|#/.test(lines.text(line + 1)); line--)
    if (isMapStart(lines.text(line))) start = line;
  const [title = '', ...notes] = Array.from({ length: start }, (_, line) => lines.text(line));
  const levels: Entry[] = [];
  const places: LevelSpan[] = [];
  const endsMap = (line: number): boolean =>
    line === lines.count ||
    (!(lines.kinds(line) & WALL) && (isMapStart(lines.text(line)) || isCourseEnd(lines.text(line))));

  while (start < lines.count && !isCourseEnd(lines.text(start))) {
    const from = start + Number(isMapStart(lines.text(start)));
    let to = from;
    while (!endsMap(to)) to++;
    const line = lines.number(from < to ? from : start);
    checkLevelCount(
      levels.push({ title: '', author: '', notes: [], solutions: [], line, ...readMap(lines, { from, to }) }),
    );
    const end = lines.end(to - 1);
    places.push({
      start: lines.start(start),
      end: lines.start(to),
      board: { start: Math.min(lines.start(from), end), end },
    });
    start = to;
  }
  return { collection: { format: 'map', title: oneLine(title), author: '', notes, levels }, places };
}
