import fs = require('node:fs');
import { InputError } from '../core/errors';
import { tooBig } from '../core/limits';
import { causeOf, codeOf, reading } from './causes';
import { pause } from './clock';

const PIPE_CHUNK = 1 << 16;
const STANDARD_INPUT = 0;

function readSome(descriptor: number, into: Buffer, at: number): number {
  for (;;) {
    try {
      return fs.readSync(descriptor, into, at, into.length - at, null);
    } catch (error) {
      // Standard input may be set not to block, and then has to be waited for.
      if (codeOf(error) !== 'EAGAIN') throw error;
      pause(10);
    }
  }
}

/** A pipe has no size to check beforehand, so its bytes are counted as they come. */
function readAll(descriptor: number, maxBytes: number): Buffer {
  const { size } = fs.fstatSync(descriptor);
  if (size > maxBytes) throw tooBig();
  let bytes = Buffer.allocUnsafe(size > 0 ? size + 1 : PIPE_CHUNK);
  for (let length = 0; ;) {
    const count = readSome(descriptor, bytes, length);
    if (count === 0) return bytes.subarray(0, length);
    length += count;
    if (length > maxBytes) throw tooBig();
    if (length === bytes.length) bytes = Buffer.concat([bytes], Math.min(2 * length, maxBytes + 1));
  }
}

/** The bytes of a file, or of standard input for `-`. Refuses more than `maxBytes`. */
export function readBytes(path: string, maxBytes: number): Buffer {
  return reading(() => {
    // Standard input cannot be opened by name when it is a socket, which is what many parent processes give.
    if (path === '/dev/stdin' || path === '-') return readAll(STANDARD_INPUT, maxBytes);
    const descriptor = fs.openSync(path, 'r');
    try {
      return readAll(descriptor, maxBytes);
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

/** Loaded late, because few files are gzipped. */
export const zlib = (): typeof import('node:zlib') => require('node:zlib');

export const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Unpacks gzip data, refusing more than `maxBytes`. Other bytes are returned as they are. */
export function gunzipped(bytes: Buffer, maxBytes: number): Buffer {
  if (!isGzip(bytes)) return bytes;
  try {
    return zlib().gunzipSync(bytes, { maxOutputLength: Math.max(maxBytes, 1) });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE') throw tooBig();
    throw new InputError(`the gzip data is damaged: ${causeOf(error)}`);
  }
}
