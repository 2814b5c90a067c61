import { InputError } from '../../core/errors';
import { freshSeed, systemClock } from '../../io/clock';
import { DiskFiles } from '../../io/disk-files';
import { savesFolder } from '../../io/folders';
import { allowSuspension, guardExits } from '../../io/process';
import { Speaker } from '../../io/sound';
import { FolderStore } from '../../io/store';
import { WorkerJobs } from '../../io/workers';
import { Controller } from '../../shell/controller';
import type { Mode } from '../../shell/mode';
import { MenuMode } from '../../shell/modes/menu';
import { NameMode } from '../../shell/modes/name';
import type { Clock, Ports } from '../../shell/ports';
import { capabilitiesOf } from '../../ui/capabilities';
import { systemLanguage } from './locale';
import type { Flags } from './options';
import { DONE, print, reportFailure, type Status, warn } from './output';

export const isScripted = (): boolean => !process.stdin.isTTY;

/** A script waits for nothing, so its timers never fire. */
const STOPPED: Clock = { ...systemClock, after: () => () => undefined };

export function portsFor(flags: Flags): Ports {
  const saves = savesFolder(flags.saves);
  const clock = isScripted() ? STOPPED : systemClock;
  return {
    clock,
    store: new FolderStore(saves),
    files: new DiskFiles(saves, flags.encoding),
    jobs: new WorkerJobs(),
    freshSeed,
  };
}

/** A controller with no mode yet. */
export function controllerFor(flags: Flags): Controller {
  const { keys, rules, theme, lang: language, mute } = flags;
  const given = Object.entries({ keys, rules, theme, language, sound: mute ? 'off' : undefined });
  return new Controller(portsFor(flags), {
    overrides: Object.fromEntries(given.filter(([, value]) => value !== undefined)),
    locale: systemLanguage(),
    isMultilingual: capabilitiesOf(process.env, process.platform, flags).unicode,
    menu: (app, over) => new MenuMode(app, over),
  });
}

/** For commands that print: trouble with saved files goes to standard error as it comes. */
export function printingController(flags: Flags): Controller {
  const controller = controllerFor(flags);
  controller.warnings.forEach(warn);
  return controller.on('warning', warn);
}

/** A controller for a piped script. It saves on every way out. */
export function scriptController(flags: Flags): Controller {
  const controller = printingController(flags);
  guardExits(
    () => controller.quit(),
    (error) => process.exit(reportFailure(error)),
  );
  return controller;
}

/**
 * Takes over the terminal until the controller quits. `start` makes the first mode once the player has a name, which
 * is asked for unless `name` gives it.
 */
export async function runFullScreen(
  controller: Controller,
  flags: Flags,
  start: () => Mode,
  name = flags.name,
): Promise<Status> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new InputError(
      `the full screen needs a terminal, and standard ${process.stdin.isTTY ? 'output' : 'input'} is not one`,
    );
  }
  if (process.env.TERM === 'dumb')
    throw new InputError('TERM is "dumb", and the full screen needs a terminal that can move its cursor');
  if (name) controller.signIn(name);
  controller.push(name ? start() : new NameMode(controller, start));

  const { Terminal } = await import('../../ui/terminal');
  const streams = { input: process.stdin, output: process.stdout };
  const terminal = new Terminal(controller, capabilitiesOf(process.env, process.platform, flags), streams, () =>
    suspend(),
  );
  const suspend = allowSuspension(
    () => {
      controller.save();
      terminal.close();
    },
    () => controller.hasQuit || terminal.open(),
  );
  const restore = (): void => {
    try {
      terminal.destroy();
    } catch {
      // The terminal is gone, so there is nothing to restore.
    }
  };
  guardExits(
    () => {
      try {
        controller.quit('');
      } finally {
        restore();
      }
    },
    (error) => process.exit(reportFailure(error)),
  );
  const speaker = new Speaker(process.platform, () => controller.hasQuit || process.stdout.write('\x07'));
  controller.on('cue', (cue) => void speaker.play(cue));
  controller.on('quit', (farewell) => {
    restore();
    controller.warnings.forEach(warn);
    if (farewell) print(farewell);
  });
  terminal.open();
  await new Promise((resolve) => controller.on('quit', resolve));
  return DONE;
}
