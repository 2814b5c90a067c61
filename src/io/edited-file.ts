import fs from 'node:fs';
import path from 'node:path';
import { InputError, within } from '../core/errors';
import { fingerprint } from '../core/fingerprint';
import { LIMITS } from '../core/limits';
import type { EditedFile } from '../games/sokoban/library/level-files';
import { inflate, isGzip, isZip } from './archives';
import { writeAtomically } from './atomic';
import { causeOf } from './causes';
import { decode } from './encodings';
import { readCollection } from './level-files';
import { readBytes, reading } from './read-bytes';
import { encode, type Encoding, encodingOf, PLAIN_UTF8 } from './text-encoder';

const stampOf = (bytes: Buffer | undefined): string => (bytes?.length ? fingerprint(bytes.toString('latin1')) : '');

const DECLARATION = /^\s*<\?xml[^>]*>/;

/** A level file that is written back the way it was found: the same encoding, byte-order mark and compression. */
export class FileOnDisk implements EditedFile {
  stamp = '';
  isArchive = false;
  private isGzipped: boolean;
  /** Undefined when the file's bytes cannot be had back from its text. */
  private encoding: Encoding | undefined = PLAIN_UTF8;
  private declaration: string | undefined;

  constructor(
    readonly path: string,
    private readonly givenEncoding: string | undefined,
  ) {
    this.isGzipped = /\.gz$/i.test(path);
  }

  read(): ReturnType<EditedFile['read']> {
    const stored = this.bytes();
    if (!stored) return undefined;
    const bytes = within(this.path, () => (isGzip(stored) ? inflate(stored, 'gzip', LIMITS.fileBytes) : stored));
    const isArchive = isZip(bytes);
    const text = isArchive ? '' : decode(bytes, this.givenEncoding);
    const collection = isArchive || text.trim() ? readCollection(this.path, this.givenEncoding) : undefined;
    this.stamp = stampOf(stored);
    this.isArchive = isArchive;
    this.isGzipped = isGzip(stored);
    this.encoding = isArchive ? undefined : encodingOf(bytes, text, this.givenEncoding);
    this.declaration = DECLARATION.exec(text)?.[0];
    return collection && { text, collection };
  }

  hasChanged(): boolean {
    return ![this.stamp, ''].includes(stampOf(this.bytes()));
  }

  write(text: string): ReturnType<EditedFile['write']> {
    const own = this.inOwnEncoding(text);
    const plain = own ?? encode(text, PLAIN_UTF8);
    const bytes = this.isGzipped ? (require('node:zlib') as typeof import('node:zlib')).gzipSync(plain) : plain;
    try {
      this.checkWritable();
      writeAtomically(this.path, bytes);
    } catch (error) {
      throw new InputError(`${path.basename(this.path)}: ${causeOf(error)}`);
    }
    this.stamp = stampOf(bytes);
    if (!own) this.encoding = PLAIN_UTF8;
    return { isRecoded: !own };
  }

  /** Undefined unless the text can be written in the file's own encoding, and would be read back the same. */
  private inOwnEncoding(text: string): Buffer | undefined {
    const { encoding, declaration } = this;
    if (!encoding || encoding.name === 'utf-8') return encoding && encode(text, encoding);
    // XML is rewritten to declare UTF-8.
    const declared = text.replace(DECLARATION, (rewritten) => declaration ?? rewritten);
    const bytes = encode(declared, encoding);
    return decode(bytes, this.givenEncoding) === declared ? bytes : undefined;
  }

  /** Replacing a file needs only its folder to be writable, which would pass over a file that is marked read-only. */
  private checkWritable(): void {
    const old = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!old) fs.mkdirSync(path.dirname(this.path), { recursive: true });
    else if ((old.mode & 0o222) === 0) throw new Error('it is read-only');
    else fs.accessSync(this.path, fs.constants.W_OK);
  }

  private bytes(): Buffer | undefined {
    return within(this.path, () => {
      const found = reading(() => fs.statSync(this.path, { throwIfNoEntry: false }));
      if (found && !found.isFile() && !found.isDirectory()) throw new InputError('it is not a plain file');
      return found && readBytes(this.path, LIMITS.fileBytes);
    });
  }
}
