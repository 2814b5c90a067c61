import { type Entry, judge } from '../../games/sokoban/collection';
import { draftScene, sceneOf } from '../../games/sokoban/scene';
import type { Board } from '../view';

/** A level that cannot be played is still shown, unless it is too large to be worth drawing. */
export function previewOf(entry: Entry): Board | undefined {
  const { level, problem } = judge(entry);
  if (level) return { scene: sceneOf(level, level), whole: true };
  if (problem.kind === 'too-large' || problem.kind === 'unreadable' || entry.rows.length === 0) return undefined;
  return { scene: draftScene(entry.rows), whole: true };
}
