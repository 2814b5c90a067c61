import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import type { Collection } from '../collection';
import { isCourse, readCourse } from './course';
import { LimitError, tooMany } from './limits';
import { Lines, type ParsedFile } from './lines';
import { isSlc, readSlc } from './slc';
import { readSok } from './sok-read';

/** Picks the reader by the text's content, since `.txt` is used for every format. The result may have no levels. */
export function readLayout(text: string): ParsedFile {
  if (text.length > LIMITS.fileBytes) throw tooMany('characters', LIMITS.fileBytes);
  if (isSlc(text)) return readSlc(text);
  const lines = new Lines(text);
  if (lines.count === 0) throw new InputError('it is empty, so there is no level in it');
  return isCourse(lines) ? readCourse(lines) : readSok(lines);
}

/** Throws if the text has no level. A bad level keeps its number, and `judge` says what is wrong with it. */
export function parseCollection(text: string): Collection {
  const { collection } = readLayout(text);
  const { format, levels } = collection;
  if (levels.length === 0) {
    const wanted = format === 'slc' ? 'the XML has no Level element' : 'no lines make a board of # @ $ and .';
    throw new InputError(`no Sokoban level was found: ${wanted}`);
  }
  if (levels.every(({ rows, unreadable }) => rows.length === 0 && unreadable))
    throw new LimitError(`level 1 (line ${levels[0].line}): ${levels[0].unreadable}`);
  return collection;
}
