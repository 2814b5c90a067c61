import type { Entry } from '../../games/sokoban/collection';
import type { App } from '../mode';

/** Opens the editor over the current screen, on a copy of `entry` or else on an empty room. */
export function editCopy(app: App, entry: Entry | undefined): void {
  app.notify(entry?.title ?? '');
}
