import fs = require('node:fs');
import os = require('node:os');
import path = require('node:path');
import { codeOf, tryQuietly } from './causes';
import { pause } from './clock';

// A lock is a folder, `FILE.lock`. Each process that wants it puts a claim there, which is a file named after the
// process, and the one that finds only its own claim holds the lock. The holder writes the new text into its claim and
// renames that into place. So a stalled holder, whose claim another process has removed, cannot overwrite newer work.
//
// proper-lockfile is not used: it lacks that guard, cannot wait synchronously, and takes over SIGINT and SIGTERM.

/** A write takes milliseconds, so a claim this old is abandoned even if its process seems to be alive. */
const STALE_MS = 5000;
const GIVE_UP_MS = 30_000;

const host = (): string => encodeURIComponent(os.hostname());

const modified = (file: string): number | undefined => fs.lstatSync(file, { throwIfNoEntry: false })?.mtimeMs;

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function isAbandoned(claim: string, now: number): boolean {
  const [pid, machine] = path.basename(claim).split('@');
  if (machine === host() && !isAlive(Number(pid))) return true;
  return Math.abs(now - (modified(claim) ?? now)) > STALE_MS;
}

/** False if another process got in the way, and it is worth another try. */
function makeClaim(folder: string, claim: string): boolean {
  const parent = path.dirname(folder);
  try {
    // Several users may share the saves folder, so the lock gets the same permissions as that folder.
    if (fs.mkdirSync(folder, { recursive: true }))
      tryQuietly(() => fs.chmodSync(folder, fs.statSync(parent).mode & 0o2777));
    fs.writeFileSync(claim, '');
    return true;
  } catch (error) {
    // The last holder has just removed the folder, or another user has made it and not yet set its permissions.
    if (!['ENOENT', 'EACCES', 'EPERM', 'EEXIST'].includes(codeOf(error))) throw error;
    fs.accessSync(parent, fs.constants.W_OK);
    if (codeOf(error) !== 'ENOENT' && !fs.existsSync(folder)) throw error;
    if (isAbandoned(folder, Date.now())) fs.rmSync(folder, { recursive: true, force: true });
    return false;
  }
}

function tryClaim(folder: string, claim: string): boolean {
  if (!makeClaim(folder, claim)) return false;
  const others = fs.readdirSync(folder).filter((name) => name !== path.basename(claim));
  if (others.length === 0) return true;
  // The time is taken from the disk, because a network disk's clock may differ from this machine's.
  const now = modified(claim) ?? Date.now();
  fs.rmSync(claim, { force: true });
  for (const other of others.map((name) => path.join(folder, name))) {
    if (isAbandoned(other, now)) fs.rmSync(other, { recursive: true, force: true });
  }
  return false;
}

/**
 * Runs `action` while no other process holds the file's lock. It is given the claim, for `writeAtomically`, and that
 * write ends the lock. If the claim was lost before then, `action` runs again.
 */
export function withLock<T>(file: string, action: (claim: string) => T): T {
  const folder = `${file}.lock`;
  const claim = path.join(folder, `${process.pid}@${host()}`);
  const deadline = Date.now() + GIVE_UP_MS;
  try {
    for (let tries = 1; Date.now() < deadline; tries++) {
      try {
        if (tryClaim(folder, claim)) return action(claim);
      } catch (error) {
        if (codeOf(error) !== 'ENOENT' || fs.existsSync(claim) || !fs.existsSync(path.dirname(file))) throw error;
      }
      pause(Math.random() * Math.min(50, 2 * tries));
    }
    throw new Error(`another program holds ${path.basename(folder)}`);
  } finally {
    tryQuietly(() => fs.unlinkSync(claim));
    tryQuietly(() => fs.rmdirSync(folder));
  }
}
