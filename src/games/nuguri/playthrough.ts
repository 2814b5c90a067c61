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
import type { Playthrough, StageEnd } from '../../shell/real-time/playthrough';
import type { Leaderboard, TextLine } from '../../shell/view';
import type { Input } from './engine/physics';
import { NUGURI, TICK_MS } from './engine/rules';
import { nextStage, outcomeOf, type State } from './engine/state';
import { type NuguriSetup, nuguriTables, stageContest, totalContest } from './setup';
import { messages } from './text';

/** Read when a stage starts and ends, so that a tick touches no file. */
interface StageRecords {
  readonly leaderboard: Leaderboard;
  /** The stage's best result, for the ghost. */
  readonly best?: Playback;
}

export class NuguriPlaythrough implements Playthrough<Input> {
  readonly tickMs = TICK_MS;
  stageEnd: StageEnd | undefined;
  state: State;
  records: StageRecords;
  /** Since the game began. */
  private inputs = '';

  constructor(
    private readonly app: App,
    readonly setup: NuguriSetup,
    index: number,
  ) {
    this.state = this.startAt(index);
    this.records = this.readRecords();
  }

  step(input: Input): void {
    const { app } = this;
    const { nuguri, realTime } = messages(app);
    const state = (this.state = NUGURI.step(this.state, input));
    this.inputs += input;
    for (const sound of state.sounds) app.cue(sound);
    if (state.cleared) this.stageEnd = this.clear();
    else if (outcomeOf(state) === 'lost') {
      this.stageEnd = {
        kind: 'lost',
        lines: [{ text: nuguri.lostText, tone: 'danger' }, { text: realTime.finalScore(state.score) }],
      };
    }
  }

  proceed(): void {
    if (outcomeOf(this.state) === 'playing') this.state = nextStage(this.state);
    else [this.state, this.inputs] = [this.startAt(0), ''];
    this.records = this.readRecords();
    this.stageEnd = undefined;
  }

  tables(): RankingTable[] {
    return nuguriTables(this.setup, messages(this.app));
  }

  private startAt(index: number): State {
    const { stages, seed = this.app.ports.freshSeed() } = this.setup;
    return NUGURI.start(stages.slice(index), seed);
  }

  private readRecords(): StageRecords {
    const contest = stageContest(this.state.stage);
    const [best] = topOf(this.app, contest);
    return {
      leaderboard: leaderboardOf(this.app, contest),
      best: best && new Playback(playedLevelsOf(this.app, contest, best)[0]),
    };
  }

  private clear(): StageEnd {
    const { app } = this;
    const { realTime, common, nuguri } = messages(app);
    const { stage, seed, tick, score } = this.state;
    const contest = stageContest(stage);
    const rank = submit(app, contest, [record(NUGURI, [stage], seed, this.inputs.slice(-tick))]);
    this.records = { leaderboard: leaderboardOf(app, contest, common.top, rank) };
    const time: TextLine = { text: realTime.clearedIn(stage.number, formatTime(tick * TICK_MS)), tone: 'good' };
    if (outcomeOf(this.state) === 'playing') {
      return { kind: 'cleared', lines: [time, { text: realTime.score(score) }, rankLine(messages(app), rank)] };
    }
    const home: TextLine = { text: nuguri.endingText, tone: 'good' };
    return { kind: 'ending', lines: [home, time, { text: realTime.finalScore(score) }, this.rankTotal()] };
  }

  private rankTotal(): TextLine {
    const { app, setup } = this;
    const { nuguri } = messages(app);
    const { stages, seed } = this.state;
    if (stages.length < setup.stages.length) return { text: nuguri.notFromStart, tone: 'muted' };
    const contest = totalContest(setup);
    const rank = submit(app, contest, [record(NUGURI, stages, seed, this.inputs)]);
    this.records = { leaderboard: leaderboardOf(app, contest, nuguri.allStages, rank) };
    return rankLine(messages(app), rank);
  }
}
