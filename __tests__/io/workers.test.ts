import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { WorkerJobs } from '../../src/io/workers';
import type { Job } from '../../src/shell/ports';
import { LONG_SEARCH } from '../support/long-search';

const jobs = new WorkerJobs(path.join(__dirname, '../../dist/worker.js'));
const QUICK = { game: 'sokoban', kind: 'solve', rows: ['@$ .'], line: '', seconds: 60 } as const;
const SLOW = { ...QUICK, rows: LONG_SEARCH, optimal: 'moves' } as const;
const SOLVED = { status: 'solved', solution: 'RR' };

const outcome = (job: Job, runner = jobs) =>
  new Promise((resolve) => runner.run(job, { done: resolve, failed: (cause) => resolve(`failed: ${cause}`) }));

test('a quick job is not held up by a slow one, and no handler fires after a cancel', async () => {
  const handlers = { progress: jest.fn(), done: jest.fn(), failed: jest.fn() };
  const cancel = jobs.run(SLOW, handlers);
  await new Promise((resolve) => handlers.progress.mockImplementation(resolve));
  expect(await outcome(QUICK)).toMatchObject(SOLVED);
  cancel();
  handlers.progress.mockClear();
  expect(await outcome({ ...SLOW, seconds: 0.3 })).toEqual({ status: 'gave-up' });
  for (const handler of Object.values(handlers)) expect(handler).not.toHaveBeenCalled();
});

test('a cancel that comes late leaves the next job alone', async () => {
  const cancel = await new Promise<() => void>((resolve, failed) => {
    const late = jobs.run(QUICK, { done: () => resolve(late), failed });
  });
  const next = outcome(QUICK);
  cancel();
  expect(await next).toMatchObject(SOLVED);
});

test('a job that throws fails with its cause, and the next one runs', async () => {
  expect(await outcome({ ...QUICK, rows: ['$.'] })).toBe('failed: there is no keeper');
  expect(await outcome(QUICK)).toMatchObject(SOLVED);
});

test('a thread that dies, or cannot start, fails its job', async () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sokoban-'));
  const script = path.join(folder, 'worker.js');
  expect(await outcome(QUICK, new WorkerJobs(script))).toMatch(/^failed: Cannot find module/);
  fs.writeFileSync(script, 'process.exit(3);');
  expect(await outcome(QUICK, new WorkerJobs(script))).toBe('failed: the background thread ended early');
  fs.rmSync(folder, { recursive: true });
});
