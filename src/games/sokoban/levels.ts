import { InputError } from '../../core/errors';
import type { Contest } from '../../core/rankings';
import type { RankingTable } from '../../shell/leaderboards';
import type { Settings } from '../../shell/settings';
import type { Messages } from '../../shell/text/catalogue';
import type { BoardView, Row } from '../../shell/view';
import { type Entry, type EntryProblem, judge } from './engine/collection';
import type { Level } from './engine/level';
import { type RuleSet, SOKOBAN, type State } from './engine/rules';
import { draftScene, sceneOf } from './engine/scene';
import type { LevelSource } from './library/level-files';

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

export function rulesFor({ collection }: LevelSource, setting: Settings['rules']): RuleSet {
  if (setting !== 'auto') return setting;
  return collection.format === 'map' ? 'classic' : 'free';
}

export function contestOf(rules: RuleSet, level: Level): Contest {
  const parts = [{ game: SOKOBAN[rules], level }];
  return rules === 'classic' ? { parts, by: ['moves'] } : { parts, by: ['moves', 'pushes'], bestPerName: true };
}

export function totalContest(source: LevelSource): Contest {
  const levels = source.collection.levels.flatMap((entry) => judge(entry).level ?? []);
  return { parts: levels.map((level) => ({ game: SOKOBAN.classic, level })), by: ['moves'], isTotal: true };
}

/** `number` is from 1. The course calls a level a map. */
export function levelTable(level: Level, number: number, rules: RuleSet, t: Messages): RankingTable {
  const title = (rules === 'classic' ? t.sokoban.map : t.free.level)(number);
  return { title, level: number, contest: contestOf(rules, level) };
}

/** A table for each playable level, and under classic rules the total. */
export function tablesOf(source: LevelSource, rules: RuleSet, t: Messages): RankingTable[] {
  const tables = source.collection.levels.flatMap((entry, index): RankingTable[] => {
    const { level } = judge(entry);
    return level ? [levelTable(level, index + 1, rules, t)] : [];
  });
  const hasTotal = rules === 'classic' && tables.length > 0;
  return hasTotal ? [...tables, { title: t.common.total, contest: totalContest(source) }] : tables;
}

/** Empty when the title only repeats the level's number. */
export function titleOf({ title }: Entry, index: number): string {
  return title.replace(/^(level|map)? ?#? ?0*/i, '') === String(index + 1) ? '' : title;
}

export function countRows({ common, sokoban }: Messages, state: State): Row[] {
  return [
    { label: common.figures.moves, value: String(state.moves) },
    { label: common.figures.pushes, value: String(state.pushes) },
    { label: sokoban.boxes, value: `${state.boxesHome}/${state.level.goals.size}` },
  ];
}

export function explainProblem(problem: EntryProblem, { sokoban: { problems } }: Messages): string {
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
