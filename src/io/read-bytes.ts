import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError } from '../core/errors';
import { tooBig } from './archives';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it is denied',
  EPERM: 'permission to read it is denied',
};

const PIPE_CHUNK = 1 << 16;

/** Turns the system's errors into ones for the user. */
export function reading<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code === undefined ? error : new InputError(CAUSES[code] ?? `it cannot be read (${code})`);
  }
}

function readSome(file: number, into: Buffer, at: number): number {
  for (;;) {
    try {
      return readSync(file, into, at, into.length - at, null);
    } catch (error) {
      // Standard input may be set not to block, and then has to be waited for.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

/** A pipe has no size to check beforehand, so it is counted as it comes. */
function readAll(file: number, room: number): Buffer {
  const { size } = fstatSync(file);
  if (size > room) throw tooBig();
  let bytes = Buffer.allocUnsafe(size > 0 ? size + 1 : PIPE_CHUNK);
  for (let length = 0; ;) {
    const count = readSome(file, bytes, length);
    if (count === 0) return bytes.subarray(0, length);
    length += count;
    if (length > room) throw tooBig();
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * length, room + 1));
  }
}

/** Refuses a file of more than `room` bytes. */
export function readBytes(path: string, room: number): Buffer {
  return reading(() => {
    // Standard input cannot be opened by name when it is a socket, as it is under many a parent process.
    if (path === '/dev/stdin' || path === '-') return readAll(0, room);
    const file = openSync(path, 'r');
    try {
      return readAll(file, room);
    } finally {
      closeSync(file);
    }
  });
}
