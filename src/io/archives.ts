import { InputError } from '../core/errors';
import { LIMITS } from '../core/limits';
import { tooMany } from '../games/sokoban/engine/formats/limits';
import { decode } from './encodings';

/** A file in a zip archive or a folder. */
export interface Member {
  readonly name: string;
  /** Throws rather than give more than `room` bytes. */
  read(room: number): Buffer;
}

export const tooBig = (): InputError =>
  new InputError(`it holds more than ${LIMITS.fileBytes >> 20} MiB, which is the limit`);

export const isGzip = (bytes: Buffer): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;
export const isZip = (bytes: Buffer): boolean => ['504b0304', '504b0506'].includes(bytes.toString('hex', 0, 4));

export function inflate(bytes: Buffer, kind: 'gzip' | 'zip', room: number): Buffer {
  const { gunzipSync, inflateRawSync } = require('node:zlib') as typeof import('node:zlib');
  try {
    return (kind === 'gzip' ? gunzipSync : inflateRawSync)(bytes, { maxOutputLength: Math.max(room, 1) });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw code === 'ERR_BUFFER_TOO_LARGE' ? tooBig() : new InputError(`the ${kind} data is damaged: ${message}`);
  }
}

const END_RECORD = Buffer.from('PK\x05\x06', 'latin1');
const ENTRY_RECORD = 0x02014b50;
const [END_SIZE, ENTRY_SIZE, LOCAL_SIZE] = [22, 46, 30];
const [STORED, DEFLATED] = [0, 8];

const damaged = (): InputError => new InputError('the zip archive is damaged or cut short');

/** A field with this value stands for a wider one in a Zip64 record. */
const WIDE = 0xffffffff;
const ZIP64_EXTRA = 1;
const [LOCATOR_SIZE, LOCATOR_OFFSET, DIRECTORY_OFFSET] = [20, 8, 48];

function readWide(zip: Buffer, at: number): number {
  if (at < 0 || at + 8 > zip.length) throw damaged();
  return Number(zip.readBigUInt64LE(at));
}

/** An entry's size, its packed size, and the offset of its local header. */
function extentOf(zip: Buffer, entry: number): number[] {
  const fields = [24, 20, 42].map((field) => zip.readUInt32LE(entry + field));
  if (!fields.includes(WIDE)) return fields;
  let at = entry + ENTRY_SIZE + zip.readUInt16LE(entry + 28);
  const end = Math.min(at + zip.readUInt16LE(entry + 30), zip.length);
  while (at + 4 <= end && zip.readUInt16LE(at) !== ZIP64_EXTRA) at += 4 + zip.readUInt16LE(at + 2);
  if (at + 4 > end) throw damaged();
  let count = 0;
  return fields.map((field) => (field === WIDE ? readWide(zip, at + 4 + 8 * count++) : field));
}

function extract(zip: Buffer, entry: number, room: number): Buffer {
  const method = zip.readUInt16LE(entry + 10);
  const [size, packedSize, local] = extentOf(zip, entry);
  if (zip[entry + 8] & 1) throw new InputError('it is encrypted');
  if (method !== STORED && method !== DEFLATED) throw new InputError('its compression is unsupported: unpack it first');
  if (size > room) throw tooBig();
  if (local + LOCAL_SIZE > zip.length) throw damaged();
  const start = local + LOCAL_SIZE + zip.readUInt16LE(local + 26) + zip.readUInt16LE(local + 28);
  const packed = zip.subarray(start, start + packedSize);
  const bytes = method === STORED ? packed : inflate(packed, 'zip', room);
  if (bytes.length !== size) throw damaged();
  return bytes;
}

/**
 * Reads the archive's directory here and leaves the rest to zlib. Zip libraries trust the sizes that an archive
 * declares, and so inflate all of one that lies; zlib stops at the limit.
 */
export function zipMembers(zip: Buffer): Member[] {
  const end = zip.lastIndexOf(END_RECORD);
  if (end < 0 || end + END_SIZE > zip.length) throw damaged();
  const members: Member[] = [];
  let at = zip.readUInt32LE(end + 16);
  if (at === WIDE) at = readWide(zip, readWide(zip, end - LOCATOR_SIZE + LOCATOR_OFFSET) + DIRECTORY_OFFSET);
  if (at > end) throw damaged();
  while (at + ENTRY_SIZE <= end && zip.readUInt32LE(at) === ENTRY_RECORD) {
    const entry = at;
    const nameEnd = at + ENTRY_SIZE + zip.readUInt16LE(at + 28);
    const name = decode(zip.subarray(at + ENTRY_SIZE, nameEnd)).replaceAll('\\', '/');
    if (!name.endsWith('/')) members.push({ name, read: (room) => extract(zip, entry, room) });
    if (members.length > LIMITS.levels) throw tooMany('files', LIMITS.levels);
    at = nameEnd + zip.readUInt16LE(at + 30) + zip.readUInt16LE(at + 32);
  }
  return members;
}
