import type { Figure } from '../../../core/game';
import { Playback, type Take } from '../../../core/playback';
import type { Level } from '../../../games/sokoban/level';
import { SOKOBAN } from '../../../games/sokoban/rules';
import type { Mark } from '../../../games/sokoban/scene';
import { verify } from '../../../games/sokoban/verify';
import { type Show, WatchMode } from '../../modes/watch';
import { topOf } from '../../saves/ranking';
import { bestBy, movesOf, solutionsOf, unassisted } from '../../saves/solutions';
import { takesOf } from '../../standings';
import { contestOf } from '../levels';
import type { Desk } from './desk';
import { playOn, undoTo } from './line';

const takeOf = (level: Level, lurd: string): Take => ({
  game: SOKOBAN.free,
  level,
  seed: 0,
  inputs: lurd.toLowerCase(),
});

export function showOf(subtitle: string, level: Level, lurd: string): Show {
  return { subtitle, takes: [takeOf(level, lurd)], contest: contestOf('free', level) };
}

/** Puts a watched line on the desk, with the rest of it as redo. Moves that the player did not just make are help. */
export function takeOver(desk: Desk, { inputs }: Take, position: number): void {
  desk.markAssisted();
  desk.leapTo(undoTo(playOn(SOKOBAN.free.start(desk.level, 0), inputs), position));
}

export function watchOnDesk(desk: Desk, subtitle: string, lurd: string, from = 0): void {
  const viewer: WatchMode = new WatchMode(desk.app, {
    ...showOf(subtitle, desk.level, lurd),
    from,
    takeOver(take, position): void {
      desk.app.close(viewer);
      takeOver(desk, take, position);
    },
  });
  desk.app.push(viewer);
}

/** The player's best, or else a solution from the level's file. Any but their own unaided work counts as help. */
export function watchBest(desk: Desk): void {
  const { app, level, entry } = desk;
  const own = bestBy('moves', solutionsOf(app.ports.store, app.player, level));
  if (own?.assisted) desk.markAssisted();
  if (own) return watchOnDesk(desk, app.t.free.yourBest, movesOf(level, own));
  const stored = entry.solutions.find(({ moves }) => verify(level, moves).solves);
  if (!stored) return app.notify(app.t.free.noSolution);
  desk.markAssisted();
  watchOnDesk(desk, app.t.free.fromFile, stored.moves);
}

/** Walks the best solution beside the player, a move for a move. */
export class Ghost {
  private playback: Playback | undefined;
  private isHelp = false;

  constructor(private readonly desk: Desk) {}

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
  private bestTake(): Take | undefined {
    const { app, level } = this.desk;
    const contest = contestOf('free', level);
    const [leader] = topOf(app.ports.store, contest);
    this.isHelp = false;
    if (leader) return takesOf(contest, leader)[0];
    const own = solutionsOf(app.ports.store, app.player, level);
    const best = bestBy('moves', unassisted(own)) ?? bestBy('moves', own);
    this.isHelp = best?.assisted ?? false;
    if (this.isHelp) this.desk.markAssisted();
    return best && takeOf(level, movesOf(level, best));
  }
}
