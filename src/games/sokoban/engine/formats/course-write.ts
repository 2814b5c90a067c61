import { printable } from '../../../../core/text';
import type { Collection } from '../collection';
import { type Rows, sizeOf } from '../level';
import { isCourseEnd, isMapStart } from './course-read';
import { trimRows } from './rows';
import { oneLine } from './safe-text';

type CourseDialect = 2017 | 2019;

export function formatMap(rows: Rows, dialect: CourseDialect): string[] {
  const { width } = sizeOf(rows);
  return trimRows(rows).map((row) => {
    const signs = printable(row).replaceAll('.', 'O');
    if (dialect === 2019) return signs.padEnd(width).replaceAll(' ', '.');
    // Blank lines and trailing spaces are not read, so such floor borrows the other dialect's sign.
    return /^$| $/.test(signs) ? signs.replaceAll(' ', '.') || '.' : signs;
  });
}

/** The title line, if it cannot be taken for part of a map or for XML. */
export function courseTitle(title: string): string {
  const text = oneLine(title);
  return /^[-_.\s]*#|^[<>]/.test(text) || isMapStart(text) || isCourseEnd(text) ? '' : text;
}

/** In the 2019 dialect. */
export function formatCourse({ title, levels }: Collection): string {
  const maps = levels.flatMap(({ rows }, index) => [String(index + 1), ...formatMap(rows, 2019)]);
  return `${[courseTitle(title), ...maps, 'e'].filter(Boolean).join('\n')}\n`;
}
