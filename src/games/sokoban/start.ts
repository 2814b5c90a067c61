import type { App, Mode } from '../../shell/mode';
import { type Replay, WatchMode } from '../../shell/modes/watch';
import { ClassicMode } from './classic/classic';
import { FreeMode } from './free/free';
import { replayOfLine } from './free/watching';
import { firstPlayable, rulesFor } from './levels';
import type { LevelSource } from './library/level-files';
import type { SokobanPlay, StartOptions } from './play';

export function startSokoban(app: App, source: LevelSource, options: StartOptions): SokobanPlay {
  const Play = rulesFor(source, app.settings.rules) === 'classic' ? ClassicMode : FreeMode;
  return new Play(app, source, options);
}

/** Lets a viewer that was not opened from free play lead into it. */
export function takingOver(app: App, source: LevelSource, index: number): Pick<Replay, 'takeOver'> {
  return {
    takeOver(take, position): void {
      const game = new FreeMode(app, source, { index, resume: 'no', from: 'menu' });
      app.launch(game);
      game.takeOver(index, take, position);
    },
  };
}

export function watchMoves(app: App, source: LevelSource, index: number, lurd: string): Mode {
  const show = replayOfLine(
    `${app.t.free.level(index + 1)} · ${source.title}`,
    firstPlayable(source, index).level,
    lurd,
  );
  return new WatchMode(app, { ...show, ...takingOver(app, source, index) });
}
