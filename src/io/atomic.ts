import fs = require('node:fs');
import path = require('node:path');
import { codeOf, tryQuietly } from './causes';
import { pause } from './clock';

const OWNER_WRITES = 0o200;
const RENAME_TRIES = 20;

/** Tries several times, because Windows refuses for as long as another program has the old file open. */
function rename(from: string, to: string): void {
  for (let tries = 1; ; tries++) {
    try {
      return fs.renameSync(from, to);
    } catch (error) {
      const isBusy = process.platform === 'win32' && ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error));
      if (!isBusy || tries === RENAME_TRIES) throw error;
      pause(5 * tries);
    }
  }
}

/** Copies the old file's owner and mode where it can: some disks keep neither, and only root sets owners. */
function copyAccess(descriptor: number, { uid, gid, mode }: fs.Stats): void {
  tryQuietly(() => fs.fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid));
  tryQuietly(() => fs.fchmodSync(descriptor, mode));
}

/**
 * Replaces a file whole or not at all. write-file-atomic is not used, because its synchronous form ignores a short
 * write: on a full disk it would put half a file in place of the old one.
 *
 * Under `withLock`, pass its `claim`, which then serves as the temporary file. It cannot when `file` is a link, since
 * a link may lead to another disk and a rename cannot cross disks.
 */
export function writeAtomically(file: string, data: string | Uint8Array, claim?: string): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  // A rename would replace even a read-only file.
  if (old && !(old.mode & OWNER_WRITES)) throw Object.assign(new Error(`${file} is read-only`), { code: 'EACCES' });
  const target = old && fs.lstatSync(file).isSymbolicLink() ? fs.realpathSync(file) : file;
  const temporary =
    claim && target === file ? claim : path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  try {
    const descriptor = fs.openSync(temporary, temporary === claim ? 'r+' : 'w');
    try {
      fs.writeFileSync(descriptor, data);
      if (old) copyAccess(descriptor, old);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    rename(temporary, target);
  } catch (error) {
    tryQuietly(() => fs.unlinkSync(temporary));
    throw error;
  }
}
