import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { codeOf } from './causes';

// A lock is a folder, `FILE.lock`, that holds a file named after each claimant. Whoever finds only their own name there
// has the lock. A dead claimant's files are removed by name, so two processes that clear them at once cannot harm a
// third. proper-lockfile has that race, cannot wait synchronously, and takes over SIGINT and SIGTERM when loaded.

/** A write takes milliseconds. An older claim is dead even if its process cannot be asked, or its number is reused. */
const STALE_MS = 10_000;
const GIVE_UP_MS = 15_000;

const host = (): string => encodeURIComponent(os.hostname());

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function isAbandoned(claim: string): boolean {
  const [pid, machine] = path.basename(claim).split('@');
  if (machine === host() && !isAlive(Number(pid))) return true;
  return Math.abs(Date.now() - (fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0)) > STALE_MS;
}

function tryQuietly(action: () => void): void {
  try {
    action();
  } catch {
    // Another process got there first, or the folder belongs to another user.
  }
}

function tryClaim(folder: string, claim: string): boolean {
  try {
    // A class shares the saves folder, so the lock must be as open as that is.
    if (fs.mkdirSync(folder, { recursive: true }))
      tryQuietly(() => fs.chmodSync(folder, fs.statSync(path.dirname(folder)).mode & 0o7777));
    fs.writeFileSync(claim, '');
  } catch (error) {
    // The last holder removed the folder in between, or another user has made it and not yet opened it up.
    if (codeOf(error) === 'ENOENT') return false;
    if (!fs.existsSync(folder)) throw error;
    if (!['EACCES', 'EPERM', 'EEXIST'].includes(codeOf(error))) throw error;
    fs.accessSync(path.dirname(folder), fs.constants.W_OK);
    if (isAbandoned(folder))
      tryQuietly(() => (fs.statSync(folder).isFile() ? fs.rmSync(folder) : fs.rmdirSync(folder)));
    return false;
  }
  const rivals = fs.readdirSync(folder).filter((name) => name !== path.basename(claim));
  if (rivals.length === 0) return true;
  fs.rmSync(claim, { force: true });
  for (const rival of rivals.map((name) => path.join(folder, name))) {
    if (isAbandoned(rival)) tryQuietly(() => fs.rmSync(rival, { recursive: true }));
  }
  return false;
}

/** Runs `action` while no other process holds the file's lock. It is given a scratch path that is cleared with the lock. */
export function withLock<T>(file: string, action: (scratch: string) => T): T {
  const folder = `${file}.lock`;
  const claim = path.join(folder, `${process.pid}@${host()}@claim`);
  const deadline = Date.now() + GIVE_UP_MS;
  try {
    for (let tries = 1; !tryClaim(folder, claim); tries++) {
      if (Date.now() > deadline) throw new Error(`another program holds ${path.basename(folder)}`);
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * Math.min(50, 2 * tries));
    }
    return action(path.join(folder, `${process.pid}@${host()}@scratch`));
  } finally {
    tryQuietly(() => fs.rmSync(claim));
    tryQuietly(() => fs.rmdirSync(folder));
  }
}
