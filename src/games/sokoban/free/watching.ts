import type { Figure } from '../../../core/game';
import { Playback, type PlayedLevel } from '../../../core/playback';
import { playedLevelsOf, topOf } from '../../../shell/leaderboards';
import { type Replay, WatchMode } from '../../../shell/modes/watch';
import type { Level } from '../engine/level';
import { SOKOBAN } from '../engine/rules';
import type { Mark } from '../engine/scene';
import { verify } from '../engine/verify';
import { contestOf } from '../levels';
import { bestBy, movesOf, solutionsOf, unassisted } from '../solutions';
import type { CurrentAttempt } from './current-attempt';
import { playOn, undoTo } from './line';

const playedLine = (level: Level, lurd: string): PlayedLevel => ({
  game: SOKOBAN.free,
  level,
  seed: 0,
  inputs: lurd.toLowerCase(),
});

export function replayOfLine(subtitle: string, level: Level, lurd: string): Replay {
  return { subtitle, takes: [playedLine(level, lurd)], contest: contestOf('free', level) };
}

/** Puts a watched line on the desk, with the rest of it as redo. Moves that the player did not just make are help. */
export function takeOver(desk: CurrentAttempt, { inputs }: PlayedLevel, position: number): void {
  desk.markAssisted();
  desk.leapTo(undoTo(playOn(SOKOBAN.free.start(desk.level, 0), inputs), position));
}

export function watchLine(desk: CurrentAttempt, subtitle: string, lurd: string, from = 0): void {
  const viewer: WatchMode = new WatchMode(desk.app, {
    ...replayOfLine(subtitle, desk.level, lurd),
    from,
    takeOver(take, position): void {
      desk.app.close(viewer);
      takeOver(desk, take, position);
    },
  });
  desk.app.push(viewer);
}

/** The player's best, or else a solution from the level's file. Any but their own unaided work counts as help. */
export function watchBest(desk: CurrentAttempt): void {
  const { app, level, entry } = desk;
  const own = bestBy('moves', solutionsOf(app.ports.store, app.player, level));
  if (own?.assisted) desk.markAssisted();
  if (own) return watchLine(desk, app.t.free.yourBest, movesOf(level, own));
  const stored = entry.solutions.find(({ moves }) => verify(level, moves).solves);
  if (!stored) return app.notify(app.t.free.noSolution);
  desk.markAssisted();
  watchLine(desk, app.t.free.fromFile, stored.moves);
}

/** Walks the best solution beside the player, a move for a move. */
export class Ghost {
  private playback: Playback | undefined;
  private isHelp = false;

  constructor(private readonly desk: CurrentAttempt) {}

  toggle(): void {
    const { app } = this.desk;
    const take = this.playback ? undefined : this.bestTake();
    app.notify(
      take ? app.t.free.ghostOn(take.inputs.length) : this.playback ? app.t.free.ghostOff : app.t.free.noGhost,
    );
    this.playback = take && new Playback(take);
  }

  /** A ghost that is help leaves with the assisted mark. */
  moved(): void {
    if (this.isHelp && !this.desk.assisted) this.playback = undefined;
  }

  marks(): Figure<Mark>[] {
    this.playback?.seek(this.desk.state.moves);
    const cell = this.playback?.scene().focus;
    return cell === undefined || cell === this.desk.state.keeper ? [] : [{ cell, tile: 'ghost' }];
  }

  /** The leader's, or else the player's own. An assisted one is help. */
  private bestTake(): PlayedLevel | undefined {
    const { app, level } = this.desk;
    const contest = contestOf('free', level);
    const [leader] = topOf(app.ports.store, contest);
    this.isHelp = false;
    if (leader) return playedLevelsOf(contest, leader)[0];
    const own = solutionsOf(app.ports.store, app.player, level);
    const best = bestBy('moves', unassisted(own)) ?? bestBy('moves', own);
    this.isHelp = best?.assisted ?? false;
    if (this.isHelp) this.desk.markAssisted();
    return best && playedLine(level, movesOf(level, best));
  }
}
