import { InputError } from '../../../../core/errors';
import { type Collection, describeEntryProblem, type Entry, judge } from '../collection';
import { type Rows, sizeOf } from '../level';

export const COURSE_LIMITS = { maps: 5, side: 30 } as const;

/** Why a board cannot be a map of the course. */
export type CourseMisfit =
  | { readonly kind: 'too-large'; readonly width: number; readonly height: number }
  | { readonly kind: 'box-on-goal' }
  | { readonly kind: 'keeper-on-goal' }
  | { readonly kind: 'unequal'; readonly boxes: number; readonly goals: number };

export function courseMisfit(rows: Rows): CourseMisfit | undefined {
  const signs = rows.join('');
  if (signs.includes('*')) return { kind: 'box-on-goal' };
  if (signs.includes('+')) return { kind: 'keeper-on-goal' };
  const size = sizeOf(rows);
  if (Math.max(size.width, size.height) > COURSE_LIMITS.side) return { kind: 'too-large', ...size };
  // The course counts signs, so it knows no decoration.
  const [boxes, goals] = ['$', '.'].map((sign) => signs.split(sign).length - 1);
  return boxes === goals ? undefined : { kind: 'unequal', boxes, goals };
}

/** In English, for errors and JSON. Screens translate the misfit's kind instead. */
export function describeMisfit(misfit: CourseMisfit): string {
  const { side } = COURSE_LIMITS;
  switch (misfit.kind) {
    case 'too-large':
      return `the board is ${misfit.width}x${misfit.height}, and the course format allows ${side}x${side} at most`;
    case 'box-on-goal':
      return 'the course format has no sign for a box on a goal';
    case 'keeper-on-goal':
      return 'the course format has no sign for a keeper on a goal';
    case 'unequal':
      return `boxes ($: ${misfit.boxes}) and goals (O: ${misfit.goals}) differ in number`;
  }
}

const CONVERT_ADVICE = 'to play it, use "sokoban convert FILE --to xsb"';

/** What classic rules hold against one map. */
export function mapProblem(entry: Entry): string | undefined {
  const misfit = entry.unreadable ? undefined : courseMisfit(entry.rows);
  if (misfit)
    return misfit.kind === 'too-large' ? `${describeMisfit(misfit)}; ${CONVERT_ADVICE}` : describeMisfit(misfit);
  const { problem } = judge(entry);
  return problem && describeEntryProblem(problem);
}

export function mapCountProblem(maps: number): string | undefined {
  if (maps <= COURSE_LIMITS.maps) return undefined;
  return `there are ${maps} maps, and the course format allows ${COURSE_LIMITS.maps} at most; ${CONVERT_ADVICE}`;
}

/** Classic rules 1 and 2. They bind the course format only, so any other collection passes. */
export function checkCourse({ format, levels }: Collection): void {
  if (format !== 'map') return;
  const excess = mapCountProblem(levels.length);
  if (excess) throw new InputError(excess);
  levels.forEach((entry, index) => {
    const problem = mapProblem(entry);
    if (problem) throw new InputError(`map ${index + 1}${entry.line ? ` (line ${entry.line})` : ''}: ${problem}`);
  });
}
