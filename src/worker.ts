import { loadBundle } from './io/bundle';

loadBundle<typeof import('./hosts/job-thread')>('jobs').serve();
