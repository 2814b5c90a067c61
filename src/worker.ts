import { GAMES } from './games';
import { serveJobs } from './io/job-server';
import { gameById } from './shell/game-definition';

serveJobs((job, control) => gameById(GAMES, job.game).performJob?.(job, control));
