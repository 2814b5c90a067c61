import type { App, Mode } from '../mode';
import { type Show, WatchMode } from '../modes/watch';
import type { Source } from '../ports';
import { ClassicMode } from './classic/classic';
import { FreeMode } from './free/free';
import { showOf } from './free/watching';
import { firstPlayable, rulesFor } from './levels';
import type { SokobanPlay, StartOptions } from './play';

export function startSokoban(app: App, source: Source, options: StartOptions): SokobanPlay {
  const Play = rulesFor(source, app.settings.rules) === 'classic' ? ClassicMode : FreeMode;
  return new Play(app, source, options);
}

/** Lets a viewer that was not opened from free play lead into it. */
export function takingOver(app: App, source: Source, index: number): Pick<Show, 'takeOver'> {
  return {
    takeOver(take, position): void {
      const game = new FreeMode(app, source, { index, resume: 'no', from: 'menu' });
      app.launch(game);
      game.takeOver(index, take, position);
    },
  };
}

export function watchMoves(app: App, source: Source, index: number, lurd: string): Mode {
  const show = showOf(`${app.t.free.level(index + 1)} · ${source.title}`, firstPlayable(source, index).level, lurd);
  return new WatchMode(app, { ...show, ...takingOver(app, source, index) });
}
