import { InputError } from '../../core/errors';
import type { App } from '../../shell/mode';
import type { BoardView, Row } from '../../shell/view';
import { type Entry, type EntryProblem, judge } from './engine/collection';
import type { Level } from './engine/level';
import type { RulesName, State } from './engine/rules';
import { draftScene, sceneOf } from './engine/scene';
import type { LevelSource } from './library/level-files';
import { RULES } from './settings';
import type { SokobanMessages } from './text';

/** Undefined when there is no such level, or it cannot be played. */
export function levelAt({ collection }: LevelSource, index: number): Level | undefined {
  const entry = collection.levels[index];
  return entry && judge(entry).level;
}

/** The nearest playable level at `from` or beyond it. */
export function playableFrom(
  source: LevelSource,
  from: number,
  step: 1 | -1 = 1,
): { index: number; level: Level } | undefined {
  for (let index = from; index >= 0 && index < source.collection.levels.length; index += step) {
    const level = levelAt(source, index);
    if (level) return { index, level };
  }
  return undefined;
}

/** The playable level at `from` or after it, or else the collection's first. */
export function firstPlayable(source: LevelSource, from: number): { index: number; level: Level } {
  const found = playableFrom(source, from) ?? playableFrom(source, 0);
  if (!found)
    throw new InputError(`${source.path ?? source.title}: none of its levels can be played; "sokoban check" says why`);
  return found;
}

export function rulesFor(app: App, { collection }: LevelSource): RulesName {
  const setting = app.setting(RULES);
  if (setting !== 'auto') return setting;
  return collection.format === 'map' ? 'classic' : 'free';
}

/** Empty when the title only repeats the level's number. */
export function titleOf({ title }: Entry, index: number): string {
  return title.replace(/^(level|map)? ?#? ?0*/i, '') === String(index + 1) ? '' : title;
}

export function countRows({ sokoban }: SokobanMessages, state: State): Row[] {
  return [
    { label: sokoban.metrics.moves, value: String(state.moves) },
    { label: sokoban.metrics.pushes, value: String(state.pushes) },
    { label: sokoban.boxes, value: `${state.boxesHome}/${state.level.goals.size}` },
  ];
}

export function explainProblem(problem: EntryProblem, { sokoban: { problems } }: SokobanMessages): string {
  switch (problem.kind) {
    case 'too-large':
      return problems.tooLarge(problem.width, problem.height);
    case 'no-keeper':
      return problems.noKeeper;
    case 'keepers':
      return problems.keepers(problem.count);
    case 'no-box':
      return problems.noBox;
    case 'unequal':
      return problems.unequal(problem.boxes, problem.goals);
    case 'unreadable':
      return problems.unreadable(problem.cause);
  }
}

/** A level that cannot be played is still shown, unless it is too large to be worth drawing. */
export function previewOf(entry: Entry): BoardView | undefined {
  const { level, problem } = judge(entry);
  if (level) return { scene: sceneOf(level, level), whole: true };
  if (problem.kind === 'too-large' || problem.kind === 'unreadable' || entry.rows.length === 0) return undefined;
  return { scene: draftScene(entry.rows), whole: true };
}

export const isChapter = ({ id }: LevelSource): boolean => id.startsWith('assets:campaign/');
