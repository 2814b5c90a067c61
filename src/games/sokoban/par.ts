import type { Entry } from './collection';

/** The moves that a level's `Par: N` note asks for. */
export function parOf(entry: Entry): number | undefined {
  const par = entry.notes.map((note) => /^\s*par\s*:\s*([1-9]\d{0,7})\s*$/i.exec(note)).find((match) => match);
  return par ? Number(par[1]) : undefined;
}

/** Three for par or better, two for up to half as many moves again, one for any other solution. */
export function starsFor(moves: number, par: number): 1 | 2 | 3 {
  if (moves <= par) return 3;
  return 2 * moves <= 3 * par ? 2 : 1;
}
