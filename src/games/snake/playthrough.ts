import type { Game } from '../../core/game';
import { record } from '../../core/recording';
import { formatTime, leaderboardOf, type RankingTable, rankLine, submit } from '../../shell/leaderboards';
import type { App } from '../../shell/mode';
import type { Playthrough, StageEnd } from '../../shell/real-time/tick-loop';
import type { Leaderboard, Line } from '../../shell/view';
import { snakeRules, TICK_MS } from './engine/rules';
import type { Stage } from './engine/stage';
import { pointsOf, type State } from './engine/state';
import type { Input } from './engine/turns';
import { snakeContest, type SnakeSetup, snakeTables } from './setup';

interface Attempt {
  readonly seed: number;
  state: State;
  inputs: string;
  /** Read when a stage starts and ends, so that a tick touches no file. */
  leaderboard: Leaderboard;
}

export class SnakePlaythrough implements Playthrough<Input> {
  readonly tickMs: number;
  verdict: StageEnd | undefined;
  attempt: Attempt;
  private readonly game: Game<Stage, State, Input>;

  constructor(
    private readonly app: App,
    readonly course: SnakeSetup,
    index: number,
  ) {
    this.tickMs = TICK_MS[course.speed];
    this.game = snakeRules(course.speed, course.endless);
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

  tables(): RankingTable[] {
    return snakeTables(this.course, this.app.t);
  }

  private attemptAt(stage: Stage): Attempt {
    const { app, course } = this;
    const seed = course.seed ?? app.ports.freshSeed();
    const leaderboard = leaderboardOf(app, snakeContest(course, stage));
    return { seed, state: this.game.start(stage, seed), inputs: '', leaderboard };
  }

  private finish(): StageEnd {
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
