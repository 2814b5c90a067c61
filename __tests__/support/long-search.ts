const row = (sign: string) => `#  ${`${sign} `.repeat(9)} #`;

/** A level whose fewest moves no search can prove while a test lasts: many boxes, in any order, far from their goals. */
export const LONG_SEARCH = ['#'.repeat(23), `#@${' '.repeat(20)}#`, ...[...'$ $    . . '].map(row), '#'.repeat(23)];
