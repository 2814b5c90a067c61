import type { Contest } from '../../core/rankings';
import { snakeGame, type Speed, TICK_MS } from '../../games/snake/rules';
import { parseStage, type Stage } from '../../games/snake/stage';
import type { Messages } from '../messages/catalogue';
import type { Files } from '../ports';
import type { Table } from '../standings';

/** What is played, and how. */
export interface SnakeCourse {
  readonly stages: readonly Stage[];
  readonly speed: Speed;
  readonly endless: boolean;
  /** Without one, every attempt is different. */
  readonly seed?: number;
}

export function shippedSnake(files: Files): SnakeCourse {
  const stages = [1, 2, 3].map((number) => parseStage(files.asset(`snake/stage${number}.txt`), number));
  return { stages, speed: 'normal', endless: false };
}

export function snakeContest({ speed, endless }: SnakeCourse, stage: Stage): Contest {
  return {
    parts: [{ game: snakeGame(speed, endless), level: stage }],
    by: [endless ? 'score' : 'ticks'],
    ranksLosses: endless,
    tickMs: TICK_MS[speed],
  };
}

/** `normal`, or `fast · endless`. */
export function variantOf({ speed, endless }: SnakeCourse, { arcade: { snake } }: Messages): string {
  return [snake.speeds[speed], ...(endless ? [snake.endless] : [])].join(' · ');
}

export function snakeTables(course: SnakeCourse, t: Messages): Table[] {
  return course.stages.map((stage) => ({
    title: `${t.arcade.stage(stage.number)} · ${t.arcade.snake.speeds[course.speed]}`,
    level: stage.number,
    contest: snakeContest(course, stage),
  }));
}
