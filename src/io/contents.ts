import fs = require('node:fs');
import path = require('node:path');
import { InputError } from '../core/errors';
import type { Archive, Contents, Member, TextFile } from '../shell/files';
import { reading } from './causes';
import { decode } from './encodings';
import { gunzipped, readBytes } from './read-bytes';
import { isZip, readZip } from './zip';

let collator: Intl.Collator | undefined;

/** Puts `2` before `10`. The collator is made on first use, because Intl is slow to start. */
export function compareNaturally(a: string, b: string): number {
  collator ??= new Intl.Collator('en', { numeric: true });
  return collator.compare(a, b);
}

/** Extensions only break ties, so that `a.txt` comes before `a-2.txt`. */
function inNaturalOrder<T extends Contents>(members: readonly Member<T>[]): Member<T>[] {
  return members
    .map((member) => ({ member, stem: member.name.replace(/\.[a-z]+$/i, '') }))
    .sort((a, b) => compareNaturally(a.stem, b.stem) || compareNaturally(a.member.name, b.member.name))
    .map(({ member }) => member);
}

/** Dot files, and the folder that macOS adds to the archives it makes. */
const isHidden = (name: string): boolean => /(^|\/)(\.[^./]|__MACOSX\/)/.test(name);

function textFile(name: string, bytes: Buffer, encoding: string | undefined): TextFile {
  return { kind: 'text', name: path.basename(name), size: bytes.length, ...decode(bytes, encoding) };
}

/** An archive inside an archive is not opened. */
function archive(name: string, bytes: Buffer, encoding: string | undefined): Archive {
  const { files, guessedEncoding } = readZip(bytes, encoding);
  const members = files
    .filter((file) => !isHidden(file.name))
    .map(({ name, unpack }): Member<TextFile> => ({
      name,
      read: (maxBytes) => textFile(name, gunzipped(unpack(maxBytes), maxBytes), encoding),
    }));
  return { kind: 'archive', name: path.basename(name), members: inNaturalOrder(members), guessedEncoding };
}

/** What a file holds, from its bytes after any gzip is unpacked. The encoding is guessed unless it is given. */
export function contentsOf(file: string, bytes: Buffer, encoding: string | undefined): Contents {
  return isZip(bytes) ? archive(file, bytes, encoding) : textFile(file, bytes, encoding);
}

export function readContents(file: string, maxBytes: number, encoding: string | undefined): Contents {
  return contentsOf(file, gunzipped(readBytes(file, maxBytes), maxBytes), encoding);
}

/** Links to folders are not followed, since they can form a loop. */
function namesBelow(root: string, folder = ''): string[] {
  return reading(() => fs.readdirSync(path.join(root, folder), { withFileTypes: true })).flatMap((item) => {
    const name = folder + item.name;
    if (isHidden(name)) return [];
    return item.isDirectory() ? namesBelow(root, `${name}/`) : name;
  });
}

export function folderMembers(root: string, encoding: string | undefined): Member<Contents>[] {
  const read = (file: string, maxBytes: number): Contents => {
    // Reading a named pipe or a device could wait for ever.
    if (!reading(() => fs.statSync(file)).isFile()) throw new InputError('it is not a plain file');
    return readContents(file, maxBytes, encoding);
  };
  return inNaturalOrder(
    namesBelow(root).map((name) => ({ name, read: (maxBytes) => read(path.join(root, name), maxBytes) })),
  );
}
