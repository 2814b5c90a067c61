/** Solved by `lll`, that is, three steps right, in one push. */
export const CORRIDOR = ['#######', '#@  $.#', '#######'].join('\n');

/** Two boxes in an open room, with corners to lose them in. */
export const ROOM = ['########', '#      #', '# $  . #', '#@$  . #', '#      #', '########'].join('\n');

/** Keys that solve ROOM, not in the fewest moves. */
export const ROOM_KEYS = 'jklllhhhklll';

export const PAIR = `Title: Pair\nAuthor: The tests\n\nFirst\n${CORRIDOR}\n\nSecond\n${ROOM}\n`;

export function hall(side: number) {
  const rows = Array.from({ length: side }, (_, y) =>
    y % (side - 1) ? `#${' '.repeat(side - 2)}#` : '#'.repeat(side),
  );
  rows[1] = `#@ $.${rows[1].slice(5)}`;
  rows[side - 3] = `${rows[side - 3].slice(0, -5)}$. ${' '}#`;
  return rows.join('\n');
}
