import { Playback } from '../../core/playback';
import { record } from '../../core/recording';
import {
  formatTime,
  leaderboardOf,
  playedLevelsOf,
  type RankingTable,
  rankLine,
  submit,
  topOf,
} from '../../shell/leaderboards';
import type { App } from '../../shell/mode';
import type { Playthrough, StageEnd } from '../../shell/real-time/tick-loop';
import type { Leaderboard, Line } from '../../shell/view';
import type { Input } from './engine/physics';
import { NUGURI, TICK_MS } from './engine/rules';
import { nextStage, outcomeOf, type State } from './engine/state';
import { type NuguriSetup, nuguriTables, stageContest, totalContest } from './setup';

/** Read when a stage starts and ends, so that a tick touches no file. */
interface StageRecords {
  readonly leaderboard: Leaderboard;
  /** The stage's best run, for the ghost. */
  readonly best?: Playback;
}

export class NuguriPlaythrough implements Playthrough<Input> {
  readonly tickMs = TICK_MS;
  verdict: StageEnd | undefined;
  state: State;
  rivals: StageRecords;
  /** Since the game began. */
  private inputs = '';

  constructor(
    private readonly app: App,
    readonly course: NuguriSetup,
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

  tables(): RankingTable[] {
    return nuguriTables(this.course, this.app.t);
  }

  private startAt(index: number): State {
    const { stages, seed = this.app.ports.freshSeed() } = this.course;
    return NUGURI.start(stages.slice(index), seed);
  }

  private readRivals(): StageRecords {
    const contest = stageContest(this.state.stage);
    const [best] = topOf(this.app.ports.store, contest);
    return {
      leaderboard: leaderboardOf(this.app, contest),
      best: best && new Playback(playedLevelsOf(contest, best)[0]),
    };
  }

  private clear(): StageEnd {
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
    const contest = totalContest(course);
    const rank = submit(app, contest, [record(NUGURI, stages, seed, this.inputs)]);
    this.rivals = { leaderboard: leaderboardOf(app, contest, nuguri.course, rank) };
    return rankLine(app.t, rank);
  }
}
