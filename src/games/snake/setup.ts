import type { Contest } from '../../core/rankings';
import type { Files } from '../../shell/files';
import type { RankingTable } from '../../shell/leaderboards';
import type { Messages } from '../../shell/text/catalogue';
import { snakeRules, type Speed, TICK_MS } from './engine/rules';
import { parseStage, type Stage } from './engine/stage';

/** What is played, and how. */
export interface SnakeSetup {
  readonly stages: readonly Stage[];
  readonly speed: Speed;
  readonly endless: boolean;
  /** Without one, every attempt is different. */
  readonly seed?: number;
}

export function shippedSnake(files: Files): SnakeSetup {
  const stages = [1, 2, 3].map((number) => parseStage(files.asset(`snake/stage${number}.txt`), number));
  return { stages, speed: 'normal', endless: false };
}

export function snakeContest({ speed, endless }: SnakeSetup, stage: Stage): Contest {
  return {
    parts: [{ game: snakeRules(speed, endless), level: stage }],
    by: [endless ? 'score' : 'ticks'],
    ranksLosses: endless,
    tickMs: TICK_MS[speed],
  };
}

/** `normal`, or `fast · endless`. */
export function variantOf({ speed, endless }: SnakeSetup, { arcade: { snake } }: Messages): string {
  return [snake.speeds[speed], ...(endless ? [snake.endless] : [])].join(' · ');
}

export function snakeTables(course: SnakeSetup, t: Messages): RankingTable[] {
  return course.stages.map((stage) => ({
    title: `${t.arcade.stage(stage.number)} · ${t.arcade.snake.speeds[course.speed]}`,
    level: stage.number,
    contest: snakeContest(course, stage),
  }));
}
