import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError, within } from '../core/errors';
import type { Collection } from '../games/sokoban/engine/collection';
import { checkCourse } from '../games/sokoban/engine/formats/course';
import { formatCollection } from '../games/sokoban/engine/formats/format';
import { stemOf } from '../games/sokoban/engine/formats/merge';
import type { EditedFile, LevelFiles, LevelSource, LibraryFile } from '../games/sokoban/library/level-files';
import type { Files, FileText } from '../shell/files';
import { writeAtomically } from './atomic';
import { causeOf } from './causes';
import { FileOnDisk } from './edited-file';
import { assetPath } from './folders';
import { readCollection, readCollections, readText } from './level-files';
import { withLock } from './lock';

const COURSE_NAMES = ['map', 'map.txt'];

const isFile = (file: string): boolean => fs.existsSync(file) && fs.statSync(file).isFile();

/** A shell would have done this for a path on the command line. */
const expandHome = (typed: string): string => typed.replace(/^~(?=$|[\\/])/, () => os.homedir());

function namesIn(folder: string): string[] {
  try {
    return fs.readdirSync(folder).sort(new Intl.Collator('en', { numeric: true }).compare);
  } catch {
    return [];
  }
}

/** Whether a file that cannot be read as levels was at least meant to be a course, and is not some other `map`. */
function looksLikeCourse(file: string): boolean {
  const start = fs.readFileSync(file, 'latin1').slice(0, 4096);
  return start.trim() === '' || /^\s*(1|map)\s*$/im.test(start);
}

/** The course, the library and the levels that ship with the game. */
export class DiskFiles implements Files, LevelFiles {
  private readonly library: string;
  /** Files already read, so that the library opens quickly the second time. */
  private readonly known = new Map<string, { readonly stamp: string; readonly source: LevelSource }>();

  /** `encoding` is for files that the player names; the library is always UTF-8. */
  constructor(
    private readonly saves: string,
    private readonly encoding?: string,
  ) {
    this.library = path.join(saves, 'library');
  }

  course(): LevelSource {
    for (const file of COURSE_NAMES.filter(isFile)) {
      try {
        const source = this.load(file);
        if (source.collection.format === 'map') return checked(source);
      } catch (error) {
        if (looksLikeCourse(file)) throw error;
      }
    }
    const own = COURSE_NAMES.map((name) => path.join(this.saves, name)).find(isFile);
    if (own) return this.open(own);
    const file = path.join(this.saves, 'map.txt');
    try {
      fs.mkdirSync(this.saves, { recursive: true });
      writeAtomically(file, fs.readFileSync(assetPath('map.txt')));
    } catch {
      // The game goes on with the built-in course. The first save will say what is wrong with the folder.
      return { ...this.open(assetPath('map.txt')), id: this.idOf(file) };
    }
    return this.open(file);
  }

  open(file: string): LevelSource {
    return checked(this.load(expandHome(file)));
  }

  read(file: string): { collection: Collection } {
    return { collection: readCollection(file, this.encoding) };
  }

  readText(file: string): FileText {
    return { text: readText(file, this.encoding) };
  }

  edit(typed: string): EditedFile {
    const file = path.resolve(expandHome(typed));
    return new FileOnDisk(file, this.encodingOf(file));
  }

  libraryPath(name: string): string {
    return path.join(this.library, name);
  }

  libraryFiles(): LibraryFile[] {
    const shelvesIn = (folder: string, kind: LibraryFile['kind']): LibraryFile[] =>
      namesIn(folder)
        .filter((name) => !name.startsWith('.'))
        .map((name) => ({ kind, path: path.join(folder, name) }));
    return [...shelvesIn(assetPath('campaign'), 'campaign'), ...shelvesIn(this.library, 'imported')];
  }

  import(from: string): ReturnType<LevelFiles['import']> {
    const { found, skipped } = readCollections(expandHome(from), this.encoding);
    const added = found.map(({ name, collection }) => {
      const { text, warnings } = formatCollection({ ...collection, title: collection.title || name }, 'sok');
      skipped.push(...warnings.map((warning) => `${name}: ${warning}`));
      return this.sourceOf(this.shelve(name, text), collection);
    });
    return { added, skipped };
  }

  complete(typed: string): string[] {
    const folder = typed.replace(/[^\\/]*$/, '');
    const start = typed.slice(folder.length);
    const onDisk = expandHome(folder) || '.';
    return namesIn(onDisk)
      .filter((name) => name.startsWith(start) && (start !== '' || !name.startsWith('.')))
      .map((name) => folder + name + (isFile(path.join(onDisk, name)) ? '' : path.sep));
  }

  asset(name: string): string {
    return readText(assetPath(name), 'utf-8');
  }

  private load(file: string): LevelSource {
    const stat = isFile(file) ? fs.statSync(file) : undefined;
    const stamp = `${stat?.ino} ${stat?.size} ${stat?.mtimeMs}`;
    const known = this.known.get(file);
    if (stat && known?.stamp === stamp) return known.source;
    const source = this.sourceOf(file, readCollection(file, this.encodingOf(file)));
    this.known.set(file, { stamp, source });
    return source;
  }

  private encodingOf(file: string): string | undefined {
    return /^(assets|saves):(?!map)/.test(this.idOf(file)) ? undefined : this.encoding;
  }

  private sourceOf(file: string, collection: Collection): LevelSource {
    return { id: this.idOf(file), path: file, title: collection.title || stemOf(path.basename(file)), collection };
  }

  /** Files that move with the program or the saves folder are named from there, so that saves still find them. */
  private idOf(file: string): string {
    for (const [name, folder] of Object.entries({ saves: this.saves, assets: assetPath('') })) {
      const relative = path.relative(folder, file);
      if (!relative.startsWith('..') && !path.isAbsolute(relative))
        return `${name}:${relative.replaceAll(path.sep, '/')}`;
    }
    return path.resolve(file);
  }

  /** Importing the same levels again adds nothing; other levels of the same name get a file of their own. */
  private shelve(name: string, text: string): string {
    const stem = name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 60) || 'levels';
    try {
      fs.mkdirSync(this.library, { recursive: true });
      for (let number = 1; ; number++) {
        const file = path.join(this.library, `${stem}${number > 1 ? `-${number}` : ''}.sok`);
        withLock(this.library, (claim) => fs.existsSync(file) || writeAtomically(file, text, claim));
        if (fs.readFileSync(file, 'utf8') === text) return file;
      }
    } catch (error) {
      throw new InputError(`${this.library}: cannot be written: ${causeOf(error)}`);
    }
  }
}

function checked(source: LevelSource): LevelSource {
  within(source.path ?? source.title, () => checkCourse(source.collection));
  return source;
}
