import { NuguriOpening } from '../../games/nuguri/opening';
import { NuguriPlaythrough } from '../../games/nuguri/playthrough';
import { SnakeOpening } from '../../games/snake/opening';
import { SnakeMode } from '../../games/snake/play';
import { SnakePlaythrough } from '../../games/snake/playthrough';
import type { Controller } from '../../shell/controller';
import { ANONYMOUS } from '../../shell/player-name';
import { formatLastFrame, playScript, type Scripted, scriptedNuguri, scriptedSnake } from '../script/arcade';
import { nuguriCourseFor, snakeCourseFor } from './arcade-courses';
import type { Flags } from './options';
import { DONE, print, printJson, type Status } from './output';
import { controllerFor, isScripted, runFullScreen, scriptController } from './session';

/** A script without `--seed` still gives the same game every time. */
const SCRIPT_SEED = 0;

async function runScript(flags: Flags, start: (controller: Controller, flags: Flags) => Scripted): Promise<Status> {
  const controller = scriptController(flags);
  const game = start(controller, { ...flags, seed: flags.seed ?? SCRIPT_SEED });
  controller.signIn(flags.name ?? ANONYMOUS);
  await playScript(game, process.stdin);
  if (flags.json) printJson(game.report());
  else print(formatLastFrame(game));
  return DONE;
}

export function snake(paths: readonly string[], flags: Flags): Promise<Status> {
  const index = (flags.stage ?? 1) - 1;
  if (isScripted()) {
    return runScript(flags, (app, seeded) =>
      scriptedSnake(new SnakePlaythrough(app, snakeCourseFor(app.ports.files, paths, seeded), index)),
    );
  }
  const app = controllerFor(flags);
  const course = snakeCourseFor(app.ports.files, paths, flags);
  // The opening screen is there to ask for the stage.
  return runFullScreen(app, flags, () =>
    flags.stage ? new SnakeMode(app, course, index) : new SnakeOpening(app, course),
  );
}

export function nuguri(path: string | undefined, flags: Flags): Promise<Status> {
  const index = (flags.stage ?? 1) - 1;
  if (isScripted()) {
    return runScript(flags, (app, seeded) =>
      scriptedNuguri(new NuguriPlaythrough(app, nuguriCourseFor(app.ports.files, path, seeded), index)),
    );
  }
  const app = controllerFor(flags);
  const course = nuguriCourseFor(app.ports.files, path, flags);
  return runFullScreen(app, flags, () => new NuguriOpening(app, course, index));
}
