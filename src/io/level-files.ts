import { readdirSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { InputError, within } from '../core/errors';
import { LIMITS } from '../core/limits';
import type { Collection } from '../games/sokoban/engine/collection';
import { checkLevelCount } from '../games/sokoban/engine/formats/limits';
import { gather, merge, stemOf } from '../games/sokoban/engine/formats/merge';
import { inflate, isGzip, isZip, type Member, tooBig, zipMembers } from './archives';
import { checkEncoding, decode } from './encodings';
import { type Found, Harvest, parseText } from './harvest';
import { readBytes, reading } from './read-bytes';

const unpacked = (bytes: Buffer, room: number): Buffer => (isGzip(bytes) ? inflate(bytes, 'gzip', room) : bytes);
const load = (path: string): Buffer => unpacked(readBytes(path, LIMITS.fileBytes), LIMITS.fileBytes);

/** The text of any game's file, gzipped or not. The encoding is guessed unless it is given. */
export function readText(path: string, encoding?: string): string {
  return within(path, () => decode(load(path), encoding));
}

/** What file managers and version control leave behind. */
const isLitter = (name: string): boolean => /(^|\/)(\.[^./]|__MACOSX\/)/.test(name);

function naturally(members: readonly Member[]): Member[] {
  const keyOf = (name: string): string => name.toLowerCase().replace(/\d+/g, (digits) => digits.padStart(20, '0'));
  const keyed = members.map((member) => ({
    member,
    key: `${keyOf(member.name.replace(/\.[a-z]+$/i, ''))}\0${member.name}`,
  }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ member }) => member);
}

function skipping(name: string, skipped: string[], read: () => void): void {
  try {
    read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    skipped.push(`${name}: ${error.message}`);
  }
}

/** The files of an archive share the limits of one file. One that cannot be unpacked spoils the archive. */
function readZip(zip: Buffer, encoding: string | undefined): Found {
  const result = new Harvest();
  let room: number = LIMITS.fileBytes;
  for (const { name, read } of naturally(zipMembers(zip).filter((member) => !isLitter(member.name)))) {
    const bytes = within(name, () => unpacked(read(room), room));
    const before = result.weight;
    skipping(name, result.skipped, () => result.take(name, decode(bytes, encoding)));
    room -= Math.max(bytes.length, result.weight - before);
    if (room < 0) throw tooBig();
    checkLevelCount(result.levels);
  }
  return result.finish();
}

function nothingIn({ skipped }: Found): InputError {
  const example = skipped.length > 0 ? ` (${skipped[0]})` : '';
  return new InputError(`no file in it holds a Sokoban level${example}`);
}

/** One collection from a file, gzipped or not, or from all the files of a zip archive in natural order. */
export function readCollection(path: string, encoding?: string): Collection {
  return within(path, () => {
    checkEncoding(encoding);
    const bytes = load(path);
    if (!isZip(bytes)) return parseText(decode(bytes, encoding));
    const result = readZip(bytes, encoding);
    if (result.found.length === 0) throw nothingIn(result);
    return result.found.length === 1 ? result.found[0].collection : merge(stemOf(basename(path)), result.found);
  });
}

/** Links to folders are not followed, since they can form a loop. */
function folderMembers(root: string, folder = ''): Member[] {
  return reading(() => readdirSync(join(root, folder), { withFileTypes: true })).flatMap((item): Member[] => {
    const name = folder + item.name;
    if (isLitter(name)) return [];
    if (item.isDirectory()) return folderMembers(root, `${name}/`);
    const read = (room: number): Buffer => {
      if (!reading(() => statSync(join(root, name))).isFile()) throw new InputError('it is not a plain file');
      return readBytes(join(root, name), room);
    };
    return [{ name, read }];
  });
}

function readFolder(path: string, encoding: string | undefined): Found {
  const result = new Harvest();
  for (const { name, read } of naturally(folderMembers(path))) {
    skipping(name, result.skipped, () => {
      const bytes = unpacked(read(LIMITS.fileBytes), LIMITS.fileBytes);
      if (!isZip(bytes)) return result.take(name, decode(bytes, encoding));
      const inner = readZip(bytes, encoding);
      for (const named of gather(stemOf(name), inner.found)) result.add(named);
      for (const reason of inner.skipped) result.skipped.push(`${name}/${reason}`);
    });
    if (result.weight > LIMITS.fileBytes) {
      throw new InputError(
        `its levels and moves pass the limit of ${LIMITS.fileBytes >> 20} MiB: import them in parts`,
      );
    }
  }
  return result.finish();
}

/**
 * The collections in a file, folder or zip archive, each named after its file, without the extension. Files of one
 * level make one collection, named after the folder or archive. Throws if there is no level at all.
 */
export function readCollections(path: string, encoding?: string): Found {
  return within(path, () => {
    checkEncoding(encoding);
    const name = basename(resolve(path));
    const bytes = reading(() => statSync(path, { throwIfNoEntry: false }))?.isDirectory() ? undefined : load(path);
    if (bytes && !isZip(bytes))
      return { found: [{ name: stemOf(name), collection: parseText(decode(bytes, encoding)) }], skipped: [] };
    const result = bytes ? readZip(bytes, encoding) : readFolder(path, encoding);
    if (result.found.length === 0) throw nothingIn(result);
    return { found: gather(bytes ? stemOf(name) : name, result.found), skipped: result.skipped };
  });
}
