import { Playback } from '../../core/playback';
import { record } from '../../core/recording';
import type { Input } from '../../games/nuguri/physics';
import { NUGURI, TICK_MS } from '../../games/nuguri/rules';
import { nextStage, outcomeOf, type State } from '../../games/nuguri/state';
import type { Run, Verdict } from '../arcade/run';
import type { App } from '../mode';
import { submit, topOf } from '../saves/ranking';
import { formatTime, leaderboardOf, rankLine, type Table, takesOf } from '../standings';
import type { Leaderboard, Line } from '../view';
import { courseContest, type NuguriCourse, nuguriTables, stageContest } from './course';

/** Read when a stage starts and ends, so that a tick touches no file. */
interface Rivals {
  readonly leaderboard: Leaderboard;
  /** The stage's best run, for the ghost. */
  readonly best?: Playback;
}

export class NuguriRun implements Run<Input> {
  readonly tickMs = TICK_MS;
  verdict: Verdict | undefined;
  state: State;
  rivals: Rivals;
  /** Since the game began. */
  private inputs = '';

  constructor(
    private readonly app: App,
    readonly course: NuguriCourse,
    index: number,
  ) {
    this.state = this.startAt(index);
    this.rivals = this.readRivals();
  }

  step(input: Input): void {
    const { app } = this;
    const { nuguri, finalScore } = app.t.arcade;
    const state = (this.state = NUGURI.step(this.state, input));
    this.inputs += input;
    for (const sound of state.sounds) app.cue(sound);
    if (state.cleared) this.verdict = this.clear();
    else if (outcomeOf(state) === 'lost') {
      this.verdict = {
        kind: 'lost',
        lines: [{ text: nuguri.lostText, tone: 'danger' }, { text: finalScore(state.score) }],
      };
    }
  }

  proceed(): void {
    if (outcomeOf(this.state) === 'playing') this.state = nextStage(this.state);
    else [this.state, this.inputs] = [this.startAt(0), ''];
    this.rivals = this.readRivals();
    this.verdict = undefined;
  }

  tables(): Table[] {
    return nuguriTables(this.course, this.app.t);
  }

  private startAt(index: number): State {
    const { stages, seed = this.app.ports.freshSeed() } = this.course;
    return NUGURI.start(stages.slice(index), seed);
  }

  private readRivals(): Rivals {
    const contest = stageContest(this.state.stage);
    const [best] = topOf(this.app.ports.store, contest);
    return { leaderboard: leaderboardOf(this.app, contest), best: best && new Playback(takesOf(contest, best)[0]) };
  }

  private clear(): Verdict {
    const { app } = this;
    const { arcade, common } = app.t;
    const { stage, seed, tick, score } = this.state;
    const contest = stageContest(stage);
    const rank = submit(app, contest, [record(NUGURI, [stage], seed, this.inputs.slice(-tick))]);
    this.rivals = { leaderboard: leaderboardOf(app, contest, common.top, rank) };
    const time: Line = { text: arcade.clearedIn(stage.number, formatTime(tick * TICK_MS)), tone: 'good' };
    if (outcomeOf(this.state) === 'playing') {
      return { kind: 'cleared', lines: [time, { text: arcade.score(score) }, rankLine(app.t, rank)] };
    }
    const home: Line = { text: arcade.nuguri.endingText, tone: 'good' };
    return { kind: 'ending', lines: [home, time, { text: arcade.finalScore(score) }, this.rankCourse()] };
  }

  private rankCourse(): Line {
    const { app, course } = this;
    const { nuguri } = app.t.arcade;
    const { stages, seed } = this.state;
    if (stages.length < course.stages.length) return { text: nuguri.wholeCourse, tone: 'muted' };
    const contest = courseContest(course);
    const rank = submit(app, contest, [record(NUGURI, stages, seed, this.inputs)]);
    this.rivals = { leaderboard: leaderboardOf(app, contest, nuguri.course, rank) };
    return rankLine(app.t, rank);
  }
}
