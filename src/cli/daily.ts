import { playDaily } from '../app/sokoban/series';
import { dailyLevel } from '../games/sokoban/daily';
import type { Flags } from './options';
import type { Status } from './output';
import { runSokoban } from './play';

export function daily(flags: Flags): Promise<Status> {
  return runSokoban(flags, (controller, from) => {
    const date = flags.date ?? controller.ports.clock.today();
    const entry = dailyLevel(date);
    return () => playDaily(controller, date, entry, from);
  });
}
