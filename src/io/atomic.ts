import fs from 'node:fs';
import path from 'node:path';

/**
 * Replaces a file whole or not at all. write-file-atomic is not used, because its synchronous form ignores a short
 * write: on a full disk it would put half a file in place of the old one.
 *
 * `scratch` is where the new text waits; it must be on the same disk.
 */
export function writeAtomically(file: string, data: string | Uint8Array, scratch?: string): void {
  const old = fs.statSync(file, { throwIfNoEntry: false });
  const target = old ? fs.realpathSync(file) : file;
  const temporary =
    scratch && !isLink(file)
      ? scratch
      : path.join(path.dirname(target), `.${path.basename(target)}.${process.pid}.tmp`);
  try {
    const descriptor = fs.openSync(temporary, 'w');
    try {
      fs.writeFileSync(descriptor, data);
      if (old) fs.fchmodSync(descriptor, old.mode);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(temporary, target);
  } catch (error) {
    if (fs.existsSync(temporary)) fs.rmSync(temporary);
    throw error;
  }
}

function isLink(file: string): boolean {
  return fs.lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}
