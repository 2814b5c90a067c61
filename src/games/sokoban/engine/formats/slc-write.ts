import type { Size } from '../../../../core/grid';
import { printable } from '../../../../core/text';
import type { Collection, Entry } from '../collection';
import { type Rows, sizeOf } from '../level';
import { trimRows } from './rows';
import { inSlices, oneLine } from './safe-text';
import { isHidden } from './sok-text';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** U+FFFE and U+FFFF are printable, but XML has no way to write them. */
export const escapeXml = (text: string): string =>
  inSlices(text, (slice) => printable(slice).replace(/[&<>"\uFFFE\uFFFF]/g, (sign) => ENTITIES[sign] ?? ''));

export const copyrightAttribute = (author: string): string =>
  oneLine(author) ? ` Copyright="${escapeXml(oneLine(author))}"` : '';

/** From the `<` of its first tag to the `>` of its last. */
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
