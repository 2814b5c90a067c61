import { printable } from '../../../core/text';
import type { Collection, Entry } from '../collection';
import { type Rows, sizeOf } from '../level';
import { trimRows } from './rows';
import { isHidden, oneLine } from './sok-text';

const ENTITIES: Readonly<Record<string, string>> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

/** U+FFFE and U+FFFF are printable, but XML has no way to write them. */
export const escapeXml = (text: string): string =>
  printable(text).replace(/[&<>"\uFFFE\uFFFF]/g, (sign) => ENTITIES[sign] ?? '');

const copyright = (author: string): string => (oneLine(author) ? ` Copyright="${escapeXml(oneLine(author))}"` : '');

/** From the `<` of its first tag to the `>` of its last. */
export function formatSlcLevel({ title, author, rows }: Entry): string {
  const { width, height } = sizeOf(rows);
  return [
    `<Level Id="${escapeXml(oneLine(title))}" Width="${width}" Height="${height}"${copyright(author)}>`,
    ...slcRows(rows),
    '    </Level>',
  ].join('\n');
}

const slcRows = (rows: Rows): string[] => trimRows(rows).map((row) => `      <L>${escapeXml(row)}</L>`);

export function formatSlc({ title, author, notes, levels }: Collection): string {
  const sizes = levels.map(({ rows }) => sizeOf(rows));
  const width = sizes.reduce((widest, size) => Math.max(widest, size.width), 0);
  const height = sizes.reduce((tallest, size) => Math.max(tallest, size.height), 0);
  const description = notes.filter((note) => !isHidden(note)).map(escapeXml);
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<SokobanLevels>',
    `  <Title>${escapeXml(oneLine(title))}</Title>`,
    `  <Description>${description.join('\n')}</Description>`,
    `  <LevelCollection${copyright(author)} MaxWidth="${width}" MaxHeight="${height}">`,
    ...levels.map((entry) => `    ${formatSlcLevel(entry)}`),
    '  </LevelCollection>',
    '</SokobanLevels>',
    '',
  ].join('\n');
}
