import fs from 'node:fs';
import path from 'node:path';
import type { SavedFile, Store, Trouble } from '../app/ports';
import { LIMITS } from '../core/limits';
import { writeAtomically } from './atomic';
import { causeOf, codeOf } from './causes';
import { withLock } from './lock';
import { formatRecords, parseRecords, type Reading } from './record-text';

type Change<T> = (records: readonly T[]) => readonly T[];

/** Changes whenever the file does. */
function stampOf(file: string): string {
  try {
    const stat = fs.statSync(file, { throwIfNoEntry: false });
    return stat ? `${stat.ino} ${stat.size} ${stat.mtimeMs} ${stat.ctimeMs}` : 'missing';
  } catch (error) {
    return codeOf(error);
  }
}

/** Empty when there is no file. Notepad may have saved it as UTF-16. */
function textOf(file: string): string {
  if (!fs.existsSync(file)) return '';
  if (fs.statSync(file).size > LIMITS.fileBytes) throw new Error('it is larger than 64 MiB');
  const bytes = fs.readFileSync(file);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
}

/** One saved file: what is on disk, and the changes that could not be written yet. */
class RecordFile<T extends object> {
  private stamp: string | undefined;
  private records: readonly T[] = [];
  private unwritten: Change<T>[] = [];
  /** The text that `reading` was made from. Comparing it costs far less than parsing again. */
  private known: { readonly text: string; readonly reading: Reading<T> } | undefined;

  constructor(
    private readonly format: SavedFile<T>,
    private readonly file: string,
    private readonly report: (trouble: Trouble) => void,
  ) {}

  read(): readonly T[] {
    const stamp = stampOf(this.file);
    if (stamp === this.stamp) return this.records;
    this.stamp = stamp;
    try {
      const { state } = this.load();
      if (state === 'newer') this.report({ kind: 'newer', file: path.basename(this.file) });
      if (state === 'damaged') this.write();
    } catch (error) {
      this.report({ kind: 'unreadable', file: this.file, cause: causeOf(error) });
    }
    return this.records;
  }

  update(change: Change<T>): boolean {
    this.records = change(this.read());
    this.unwritten.push(change);
    return this.write();
  }

  private load(): Reading<T> {
    const text = textOf(this.file);
    if (text !== this.known?.text) this.known = { text, reading: parseRecords(this.format, text) };
    const { reading } = this.known;
    this.records = this.unwritten.reduce<readonly T[]>((records, change) => change(records), reading.records);
    return reading;
  }

  private write(): boolean {
    try {
      fs.mkdirSync(path.dirname(this.file), { recursive: true });
      return withLock(this.file, (scratch) => this.writeLocked(scratch));
    } catch (error) {
      this.report({ kind: 'unwritable', file: this.file, cause: causeOf(error) });
      return false;
    }
  }

  private writeLocked(scratch: string): boolean {
    const file = path.basename(this.file);
    const { state, records: found } = this.load();
    if (state === 'newer') {
      this.report({ kind: 'newer', file });
      return false;
    }
    if (
      state === 'sound' &&
      this.records.length === found.length &&
      this.records.every((one, index) => one === found[index])
    ) {
      this.unwritten = [];
      return true;
    }
    const text = formatRecords(this.format, this.records);
    const aside = state === 'damaged' ? this.copyAside(scratch) : undefined;
    writeAtomically(this.file, text, scratch);
    this.known = { text, reading: { state: 'sound', records: this.records } };
    this.stamp = stampOf(this.file);
    this.unwritten = [];
    if (aside) this.report({ kind: 'moved-aside', file, movedTo: path.basename(aside), kept: found.length });
    return true;
  }

  /** A copy, so that a crash before the repair leaves the file where it was. */
  private copyAside(scratch: string): string {
    for (let number = 1; ; number++) {
      const aside = this.file.replace(/\.txt$/, `.damaged-${number}.txt`);
      if (fs.existsSync(aside)) continue;
      writeAtomically(aside, fs.readFileSync(this.file), scratch);
      return aside;
    }
  }
}

/** The saves folder, which many processes may share. */
export class FolderStore implements Store {
  private readonly files = new Map<SavedFile<object>, unknown>();
  private readonly listeners: ((trouble: Trouble) => void)[] = [];

  constructor(private readonly folder: string) {}

  read<T extends object>(file: SavedFile<T>): readonly T[] {
    return this.open(file).read();
  }

  update<T extends object>(file: SavedFile<T>, change: Change<T>): boolean {
    return this.open(file).update(change);
  }

  onTrouble(listener: (trouble: Trouble) => void): void {
    this.listeners.push(listener);
  }

  private open<T extends object>(format: SavedFile<T>): RecordFile<T> {
    let file = this.files.get(format);
    if (!file) {
      const report = (trouble: Trouble): void => this.listeners.forEach((listener) => listener(trouble));
      this.files.set(format, (file = new RecordFile(format, path.join(this.folder, `${format.name}.txt`), report)));
    }
    return file as RecordFile<T>;
  }
}
