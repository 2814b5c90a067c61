import type { Game } from '../../core/game';
import { record } from '../../core/recording';
import { snakeGame, TICK_MS } from '../../games/snake/rules';
import type { Stage } from '../../games/snake/stage';
import { pointsOf, type State } from '../../games/snake/state';
import type { Input } from '../../games/snake/turns';
import type { Run, Verdict } from '../arcade/run';
import type { App } from '../mode';
import { submit } from '../saves/ranking';
import { formatTime, leaderboardOf, rankLine, type Table } from '../standings';
import type { Leaderboard, Line } from '../view';
import { snakeContest, type SnakeCourse, snakeTables } from './course';

interface Attempt {
  readonly seed: number;
  state: State;
  inputs: string;
  /** Read when a stage starts and ends, so that a tick touches no file. */
  leaderboard: Leaderboard;
}

export class SnakeRun implements Run<Input> {
  readonly tickMs: number;
  verdict: Verdict | undefined;
  attempt: Attempt;
  private readonly game: Game<Stage, State, Input>;

  constructor(
    private readonly app: App,
    readonly course: SnakeCourse,
    index: number,
  ) {
    this.tickMs = TICK_MS[course.speed];
    this.game = snakeGame(course.speed, course.endless);
    this.attempt = this.attemptAt(course.stages[index]);
  }

  step(input: Input): void {
    const { attempt } = this;
    attempt.state = this.game.step(attempt.state, input);
    attempt.inputs += input;
    if (attempt.state.outcome !== 'playing') this.verdict = this.finish();
  }

  /** A lost stage is played again, and the ending leads back to the first. */
  proceed(): void {
    const { stages } = this.course;
    const { stage, outcome } = this.attempt.state;
    this.attempt = this.attemptAt(outcome === 'lost' ? stage : stages[stage.number % stages.length]);
    this.verdict = undefined;
  }

  tables(): Table[] {
    return snakeTables(this.course, this.app.t);
  }

  private attemptAt(stage: Stage): Attempt {
    const { app, course } = this;
    const seed = course.seed ?? app.ports.freshSeed();
    const leaderboard = leaderboardOf(app, snakeContest(course, stage));
    return { seed, state: this.game.start(stage, seed), inputs: '', leaderboard };
  }

  private finish(): Verdict {
    const { app, course, attempt } = this;
    const { arcade, common } = app.t;
    const { stage, cause, tick } = attempt.state;
    const lines: Line[] = [
      cause
        ? { text: arcade.snake.causes[cause], tone: 'danger' }
        : { text: arcade.clearedIn(stage.number, formatTime(tick * this.tickMs)), tone: 'good' },
      { text: arcade.score(pointsOf(attempt.state)) },
    ];
    if (!cause || course.endless) {
      const contest = snakeContest(course, stage);
      const rank = submit(app, contest, [record(this.game, stage, attempt.seed, attempt.inputs)]);
      attempt.leaderboard = leaderboardOf(app, contest, common.top, rank);
      lines.push(rankLine(app.t, rank));
    }
    if (cause) return { kind: 'lost', lines };
    if (stage.number < course.stages.length) return { kind: 'cleared', lines };
    return { kind: 'ending', lines: [{ text: arcade.snake.endingText, tone: 'good' }, ...lines] };
  }
}
