export const courseOf = (...maps: string[][]) =>
  `${maps.map((rows, index) => [index + 1, ...rows].join('\n')).join('\n')}\ne\n`;

export const MAPS = [
  ['######', '#@.$O#', '#....#', '######'],
  ['######', '#O$.@#', '#....#', '######'],
  ['#######', '#@..$O#', '#.....#', '#######'],
];

export const COURSE = courseOf(...MAPS);

/** The keys that solve each of MAPS. */
export const WINS = ['ll', 'hh', 'lll'];

/** Two moves that end where they began, at the start of any of MAPS. */
export const DETOUR = 'jk';
