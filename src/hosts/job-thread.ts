import { GAMES } from '../games';
import { serveJobs } from '../io/job-server';
import { gameById } from '../shell/game-definition';

/** Makes this background thread perform the jobs of every game. */
export function serve(): void {
  serveJobs((job, control) => gameById(GAMES, job.game).performJob?.(job, control));
}
