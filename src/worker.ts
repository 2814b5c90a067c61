import { serveJobs } from './io/job-server';

serveJobs();
