import { InputError } from '../../../../core/errors';
import type { Size } from '../../../../core/grid';
import { LIMITS } from '../../../../core/limits';
import { printable } from '../../../../core/text';
import type { Collection, Entry } from '../collection';
import { type Rows, sizeOf } from '../level';
import { checkLevelCount, inSlices, oneLine, tooMany } from './limits';
import type { LevelSpan, ParsedFile } from './lines';
import {
  boardFromSigns,
  isOversized,
  OVERSIZED,
  type ParsedBoard,
  plainFloor,
  plainLetters,
  plainSpaces,
  trimRows,
  unknownSign,
} from './rows';
import { isHidden } from './sok-notes';

// Reads and writes SLC, the XML format: a `Level` element for each level, which holds an `L` element for each row.

/** The XML parser holds a text or tag at many times its size while it reads it, so their length is limited. */
const LONGEST_TOKEN = 1 << 20;
const SLICE = 1 << 16;

/** XML errors that are common in titles or around the document, and must not keep the boards from loading. */
const TOLERATED_ERRORS =
  /disallowed character\.|malformed character entity|undefined entity|XML declaration must be at the start|outside of root/;
const MOST_TOLERATED = 10_000;

/** What has been read so far of a `Level` element. */
interface LevelElement {
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  readonly start: number;
  readonly rows: string[];
  board?: { start: number; end: number };
  unreadable?: string;
}

/** A comment or a document type may also open a web page, so after one of those a `Level` tag is required. */
export const isSlc = (text: string): boolean =>
  /^\s*<(\?xml|SokobanLevels|LevelCollection)/i.test(text) || (/^\s*<!/.test(text) && text.includes('<Level'));

/**
 * Titles typed straight into the XML may hold a bare `&` or `<`, which the parser would refuse. Each is masked with a
 * Unicode noncharacter before parsing. Escaping it instead would shift the offsets of the levels.
 */
const [AMPERSAND, LESS_THAN] = ['\uFDD0', '\uFDD1'];
const LONGEST_ENTITY = 14;

function maskedSlice(text: string, at: number): string {
  return text
    .slice(at, at + SLICE + LONGEST_ENTITY)
    .replace(/&(?![#\w]{1,12};)/g, AMPERSAND)
    .replace(/<(?=[\s\d<=-])/g, LESS_THAN)
    .slice(0, SLICE);
}

const unmasked = (text = ''): string => text.replaceAll(AMPERSAND, '&').replaceAll(LESS_THAN, '<');

function readBoard({ rows, unreadable }: LevelElement): ParsedBoard {
  if (isOversized(rows)) return OVERSIZED;
  return unreadable ? { rows, unreadable } : boardFromSigns(rows);
}

function entryOf(level: LevelElement): Entry {
  const [title, author] = ['Id', 'Copyright'].map((name) => oneLine(unmasked(level.attributes[name])));
  return { title, author, notes: [], solutions: [], line: level.line, ...readBoard(level) };
}

function addRow(level: LevelElement, text: string, line: number): void {
  if (level.rows.length > LIMITS.boardSide) return;
  const row = text.slice(0, LIMITS.boardSide + 1);
  const signs = /[^ #@+$*.]/.test(row) ? plainLetters(plainFloor(plainSpaces(row))) : row;
  level.unreadable ??= unknownSign(signs, /[^ #@+$*.]/u, line);
  level.rows.push(signs);
}

export function readSlc(text: string): ParsedFile {
  const { SaxesParser } = require('saxes') as typeof import('saxes');
  const parser = new SaxesParser();
  parser.ENTITIES.nbsp = ' ';
  const head = { title: '', author: '', notes: [] as string[] };
  const levels: Entry[] = [];
  const places: LevelSpan[] = [];
  let level: LevelElement | undefined;
  let content = '';
  let [depth, elements, tolerated, tagEnd] = [0, 0, 0, 0];
  const tagStart = (): number => text.lastIndexOf('<', parser.position - 1);

  parser.on('error', ({ message }) => {
    if (TOLERATED_ERRORS.test(message) && ++tolerated <= MOST_TOLERATED) return;
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100);
    throw new InputError(`line ${parser.line}: malformed XML: ${cause}`);
  });
  parser.on('text', (part) => (content += unmasked(part)));
  parser.on('cdata', (part) => (content += unmasked(part)));
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > LIMITS.nesting) throw tooMany('XML elements inside one another', LIMITS.nesting);
    if (++elements > LIMITS.lines) throw tooMany('XML elements', LIMITS.lines);
    [content, tagEnd] = ['', parser.position];
    if (name === 'Level') level = { attributes, line: parser.line, start: tagStart(), rows: [] };
    else if (name === 'L' && level) level.board ??= { start: tagStart(), end: tagEnd };
    else if (name === 'LevelCollection') head.author ||= oneLine(unmasked(attributes.Copyright));
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    tagEnd = parser.position;
    if (level?.board && name === 'L') {
      addRow(level, content, parser.line);
      level.board.end = tagEnd;
    } else if (level && name === 'Level') {
      checkLevelCount(levels.push(entryOf(level)));
      places.push({ start: level.start, end: tagEnd, board: level.board ?? { start: tagEnd, end: tagEnd } });
      level = undefined;
    } else if (depth === 1 && name === 'Title') head.title = oneLine(content);
    else if (depth === 1 && name === 'Description')
      for (const [note] of content.matchAll(/\S.*/g)) head.notes.push(note.trimEnd());
    else if (depth === 1 && (name === 'Email' || name === 'Url') && content.trim())
      head.notes.push(`${name}: ${oneLine(content)}`);
    content = '';
  });

  for (let at = 0; at < text.length; at += SLICE) {
    if (at - tagEnd > LONGEST_TOKEN) throw tooMany('characters between two XML tags', LONGEST_TOKEN);
    if (parser.line > LIMITS.lines) throw tooMany('lines', LIMITS.lines);
    parser.write(maskedSlice(text, at));
  }
  parser.close();
  return { collection: { format: 'slc', ...head, levels }, places };
}

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** U+FFFE and U+FFFF are printable, but XML has no way to write them. */
export const escapeXml = (text: string): string =>
  inSlices(text, (slice) => printable(slice).replace(/[&<>"\uFFFE\uFFFF]/g, (sign) => ENTITIES[sign] ?? ''));

export const copyrightAttribute = (author: string): string =>
  oneLine(author) ? ` Copyright="${escapeXml(oneLine(author))}"` : '';

/** The `Level` element, with no indent before it and no line end after it. */
export function formatSlcLevel({ title, author, rows }: Entry): string {
  const { width, height } = sizeOf(rows);
  return [
    `<Level Id="${escapeXml(oneLine(title))}" Width="${width}" Height="${height}"${copyrightAttribute(author)}>`,
    ...formatSlcRows(rows),
    '    </Level>',
  ].join('\n');
}

export const formatSlcRows = (rows: Rows): string[] => trimRows(rows).map((row) => `      <L>${escapeXml(row)}</L>`);

export function largestSize(levels: readonly Entry[]): Size {
  const sizes = levels.map(({ rows }) => sizeOf(rows));
  return {
    width: sizes.reduce((widest, { width }) => Math.max(widest, width), 0),
    height: sizes.reduce((tallest, { height }) => Math.max(tallest, height), 0),
  };
}

export function formatSlc({ title, author, notes, levels }: Collection): string {
  const { width, height } = largestSize(levels);
  const description = notes.filter((note) => !isHidden(note)).map(escapeXml);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<SokobanLevels>',
    `  <Title>${escapeXml(oneLine(title))}</Title>`,
    `  <Description>${description.join('\n')}</Description>`,
    `  <LevelCollection${copyrightAttribute(author)} MaxWidth="${width}" MaxHeight="${height}">`,
    ...levels.map((entry) => `    ${formatSlcLevel(entry)}`),
    '  </LevelCollection>',
    '</SokobanLevels>',
    '',
  ].join('\n');
}
