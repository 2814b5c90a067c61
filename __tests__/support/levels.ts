import { describeProblem, parseLevel } from '../../src/games/sokoban/engine/level';

/** A playable level from XSB rows. */
export function levelOf(...rows: string[]) {
  const { level, problem } = parseLevel(rows);
  if (problem) throw new Error(describeProblem(problem));
  return level;
}
