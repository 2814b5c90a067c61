import { InputError } from '../../../../core/errors';
import { LIMITS } from '../../../../core/limits';
import type { Entry } from '../collection';
import type { Layout, Place } from './layout';
import { checkLevelCount, MAX_LINES, tooMany } from './limits';
import {
  type Drawing,
  drawingOf,
  isOversized,
  OVERSIZED,
  plainFloor,
  plainLetters,
  plainSpaces,
  unknownSign,
} from './rows';
import { oneLine } from './safe-text';

/** The parser builds a text or tag piece by piece, at many times its size, so each has a limit. */
const LONGEST_TOKEN = 1 << 20;
const SLICE = 1 << 16;

/** Slips inside a title or around the document, which must not keep the boards from loading. */
const FORGIVEN =
  /disallowed character\.|malformed character entity|undefined entity|XML declaration must be at the start|outside of root/;
const MOST_SLIPS = 10_000;

interface Draft {
  readonly attributes: Readonly<Record<string, string>>;
  readonly line: number;
  readonly start: number;
  readonly rows: string[];
  board?: { start: number; end: number };
  slip?: string;
}

/** A web page may open with a comment or a document type too. */
export const isSlc = (text: string): boolean =>
  /^\s*<(\?xml|SokobanLevels|LevelCollection)/i.test(text) || (/^\s*<!/.test(text) && text.includes('<Level'));

/** Titles typed straight into the XML hold a bare `&` or `<`. A noncharacter stands in for each, so no offset moves. */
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

function draw({ rows, slip }: Draft): Drawing {
  if (isOversized(rows)) return OVERSIZED;
  return slip ? { rows, unreadable: slip } : drawingOf(rows);
}

function entryOf(draft: Draft): Entry {
  const [title, author] = ['Id', 'Copyright'].map((name) => oneLine(unmasked(draft.attributes[name])));
  return { title, author, notes: [], solutions: [], line: draft.line, ...draw(draft) };
}

function addRow(draft: Draft, text: string, line: number): void {
  if (draft.rows.length > LIMITS.boardSide) return;
  const row = text.slice(0, LIMITS.boardSide + 1);
  const signs = /[^ #@+$*.]/.test(row) ? plainLetters(plainFloor(plainSpaces(row))) : row;
  draft.slip ??= unknownSign(signs, /[^ #@+$*.]/u, line);
  draft.rows.push(signs);
}

export function readSlc(text: string): Layout {
  const { SaxesParser } = require('saxes') as typeof import('saxes');
  const parser = new SaxesParser();
  parser.ENTITIES.nbsp = ' ';
  const head = { title: '', author: '', notes: [] as string[] };
  const levels: Entry[] = [];
  const places: Place[] = [];
  let draft: Draft | undefined;
  let content = '';
  let [depth, elements, slips, tagEnd] = [0, 0, 0, 0];
  const tagStart = (): number => text.lastIndexOf('<', parser.position - 1);

  parser.on('error', ({ message }) => {
    if (FORGIVEN.test(message) && ++slips <= MOST_SLIPS) return;
    const cause = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 100);
    throw new InputError(`line ${parser.line}: malformed XML: ${cause}`);
  });
  parser.on('text', (part) => (content += unmasked(part)));
  parser.on('cdata', (part) => (content += unmasked(part)));
  parser.on('opentag', ({ name, attributes }) => {
    if (++depth > LIMITS.nesting) throw tooMany('XML elements inside one another', LIMITS.nesting);
    if (++elements > MAX_LINES) throw tooMany('XML elements', MAX_LINES);
    [content, tagEnd] = ['', parser.position];
    if (name === 'Level') draft = { attributes, line: parser.line, start: tagStart(), rows: [] };
    else if (name === 'L' && draft) draft.board ??= { start: tagStart(), end: tagEnd };
    else if (name === 'LevelCollection') head.author ||= oneLine(unmasked(attributes.Copyright));
  });
  parser.on('closetag', ({ name }) => {
    depth--;
    tagEnd = parser.position;
    if (draft?.board && name === 'L') {
      addRow(draft, content, parser.line);
      draft.board.end = tagEnd;
    } else if (draft && name === 'Level') {
      checkLevelCount(levels.push(entryOf(draft)));
      places.push({ start: draft.start, end: tagEnd, board: draft.board ?? { start: tagEnd, end: tagEnd } });
      draft = undefined;
    } else if (depth === 1 && name === 'Title') head.title = oneLine(content);
    else if (depth === 1 && name === 'Description')
      for (const [note] of content.matchAll(/\S.*/g)) head.notes.push(note.trimEnd());
    else if (depth === 1 && (name === 'Email' || name === 'Url') && content.trim())
      head.notes.push(`${name}: ${oneLine(content)}`);
    content = '';
  });

  for (let at = 0; at < text.length; at += SLICE) {
    if (at - tagEnd > LONGEST_TOKEN) throw tooMany('characters between two XML tags', LONGEST_TOKEN);
    if (parser.line > MAX_LINES) throw tooMany('lines', MAX_LINES);
    parser.write(maskedSlice(text, at));
  }
  parser.close();
  return { collection: { format: 'slc', ...head, levels }, places };
}
