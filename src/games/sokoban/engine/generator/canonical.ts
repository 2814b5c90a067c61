import { type Rows, signsOf, sizeOf } from '../level';

function quarterTurn(rows: Rows): string[] {
  return [...rows[0]].map((_, x) => rows.reduce((turned, row) => row[x] + turned, ''));
}

/** The same text for boards that differ only by rotation, mirroring or where the keeper starts. */
export function canonicalForm(board: Rows): string {
  const { width } = sizeOf(board);
  const signs = signsOf(board).replace('@', ' ').replace('+', '.');
  let rows = board.map((_, y) => signs.slice(y * width, (y + 1) * width));
  const forms: string[] = [];
  for (let turns = 0; turns < 4; turns++, rows = quarterTurn(rows))
    forms.push(rows.join('\n'), rows.toReversed().join('\n'));
  return forms.sort()[0];
}
