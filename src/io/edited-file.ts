import fs = require('node:fs');
import path = require('node:path');
import { InputError, within } from '../core/errors';
import { fingerprint } from '../core/fingerprint';
import { LIMITS } from '../core/limits';
import type { Contents, EditableFile } from '../shell/files';
import { writeAtomically } from './atomic';
import { causeOf, reading } from './causes';
import { contentsOf } from './contents';
import { encode, type Encoding, exactEncoding, PLAIN_UTF8 } from './encodings';
import { gunzipped, isGzip, readBytes, zlib } from './read-bytes';

/** Players' saved drafts hold these stamps, so the way they are made must not change. */
const stampOf = (bytes: Buffer | undefined): string => (bytes?.length ? fingerprint(bytes.toString('latin1')) : '');

const XML_DECLARATION = /^\s*<\?xml[^>]*>/;
const ANYONE_WRITES = 0o222;

/** A file on this machine's disk that remembers how it was stored, in order to be written back the same way. */
export class EditableDiskFile implements EditableFile {
  stamp = '';
  private isGzipped: boolean;
  /** Undefined when encoding the file's text would not give its bytes back. */
  private encoding: Encoding | undefined = PLAIN_UTF8;
  private xmlDeclaration: string | undefined;

  constructor(
    readonly path: string,
    private readonly givenEncoding: string | undefined,
  ) {
    this.isGzipped = /\.gz$/i.test(path);
  }

  read(): Contents | undefined {
    const stored = this.storedBytes();
    if (!stored) return undefined;
    const bytes = within(this.path, () => gunzipped(stored, LIMITS.fileBytes));
    const contents = within(this.path, () => contentsOf(this.path, bytes, this.givenEncoding));
    this.stamp = stampOf(stored);
    this.isGzipped = isGzip(stored);
    if (contents.kind === 'text') {
      this.encoding = exactEncoding(bytes, contents.text, this.givenEncoding ?? contents.guessedEncoding);
      this.xmlDeclaration = XML_DECLARATION.exec(contents.text)?.[0];
    }
    return contents;
  }

  hasChanged(): boolean {
    // A file that is now missing or empty has nothing to lose.
    return ![this.stamp, ''].includes(stampOf(this.storedBytes()));
  }

  write(text: string): { isRecoded: boolean } {
    const own = this.inOwnEncoding(text);
    const plain = own ?? Buffer.from(text);
    const bytes = this.isGzipped ? zlib().gzipSync(plain) : plain;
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

  /** Undefined when the file's own encoding cannot hold the text. */
  private inOwnEncoding(text: string): Buffer | undefined {
    const { encoding, xmlDeclaration } = this;
    if (!encoding) return undefined;
    // New XML declares itself to be UTF-8, so a file in another encoding gets its old declaration back.
    const keepsDeclaration = xmlDeclaration !== undefined && encoding.name !== 'utf-8';
    return encode(keepsDeclaration ? text.replace(XML_DECLARATION, () => xmlDeclaration) : text, encoding);
  }

  /** Replacing a file needs only its folder to be writable, so the file's own permissions are checked here. */
  private checkWritable(): void {
    const old = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!old) fs.mkdirSync(path.dirname(this.path), { recursive: true });
    else if ((old.mode & ANYONE_WRITES) === 0) throw new Error('it is read-only');
    else fs.accessSync(this.path, fs.constants.W_OK);
  }

  private storedBytes(): Buffer | undefined {
    return within(this.path, () => {
      const found = reading(() => fs.statSync(this.path, { throwIfNoEntry: false }));
      if (found && !found.isFile() && !found.isDirectory()) throw new InputError('it is not a plain file');
      return found && readBytes(this.path, LIMITS.fileBytes);
    });
  }
}
