import fs from 'node:fs';
import path from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { DiskFiles } from '../../src/io/disk-files';
import type { TextFile } from '../../src/shell/files';
import { tempFolder } from '../support/screen';

const BOARD = '\n\n#####\n#@$.#\n#####\n';
const titled = (hex: string) => Buffer.concat([Buffer.from(hex, 'hex'), Buffer.from(BOARD)]);
const mirrored = (text: string) => text.replace('@$.', '.$@');

function open(bytes: Buffer | string, encoding?: string) {
  const file = new DiskFiles('', encoding).edit(path.join(tempFolder({ 'a.txt': bytes }), 'a.txt'));
  return { file, text: (file.read() as TextFile).text, stored: () => fs.readFileSync(file.path) };
}

test.each([
  ['UTF-8 with a mark', titled('efbbbf436166c3a9'), undefined],
  ['UTF-16LE', Buffer.from(`\uFEFFCafé${BOARD}`, 'utf16le'), undefined],
  ['UTF-16BE', Buffer.from(`\uFEFFCafé${BOARD}`, 'utf16le').swap16(), undefined],
  ['UTF-16BE without a mark', Buffer.from(`The corner café${BOARD}`, 'utf16le').swap16(), undefined],
  ['UTF-16 named without its order', Buffer.from(`\uFEFFCafé${BOARD}`, 'utf16le').swap16(), 'utf-16'],
  ['Latin-1', titled('436166e9'), undefined],
  ['EUC-KR', titled('bcd2c4dab9dd'), undefined],
  ['GBK', titled('b5dad2bbb9d8'), undefined],
  ['Shift-JIS', titled('91718cc994d4'), undefined],
  ['a named encoding', titled('f3cbccc1c4'), 'koi8-r'],
])('%s is kept', (_, bytes, encoding) => {
  const { file, text, stored } = open(bytes, encoding);
  expect(file.write(mirrored(text))).toEqual({ isRecoded: false });
  expect(stored()).not.toEqual(bytes);
  file.write(text);
  expect(stored()).toEqual(bytes);
});

test('text that the encoding cannot hold makes the file UTF-8, and says so once', () => {
  const { file, text, stored } = open(titled('436166e9'));
  expect(file.write(`창고 ${text}`)).toEqual({ isRecoded: true });
  expect(stored().toString()).toBe(`창고 Café${BOARD}`);
  expect(file.write(text)).toEqual({ isRecoded: false });
});

test('XML declares the encoding that it is written in', () => {
  const xml = (encoding: string, title: string) =>
    `<?xml version="1.0" encoding="${encoding}"?><SokobanLevels><Title>${title}</Title><LevelCollection>
    <Level Id="1"><L>#####</L><L>#@$.#</L><L>#####</L></Level></LevelCollection></SokobanLevels>`;
  const { file, stored } = open(Buffer.from(xml('ISO-8859-1', 'Café'), 'latin1'));
  file.write(xml('UTF-8', 'Thé'));
  expect(stored().toString('latin1')).toBe(xml('ISO-8859-1', 'Thé'));
  file.write(xml('UTF-8', '창고'));
  expect(stored().toString()).toBe(xml('UTF-8', '창고'));
});

test('gzip is kept', () => {
  const { file, text, stored } = open(gzipSync(BOARD));
  file.write(mirrored(text));
  expect(gunzipSync(stored()).toString()).toBe(mirrored(BOARD));
});

test('a change is told by content, and a file that is gone holds nothing to lose', () => {
  const { file } = open(BOARD);
  fs.writeFileSync(file.path, BOARD);
  expect(file.hasChanged()).toBe(false);
  fs.writeFileSync(file.path, mirrored(BOARD));
  expect(file.hasChanged()).toBe(true);
  fs.rmSync(file.path);
  expect(file.hasChanged()).toBe(false);
});

test('the stamp, which saved drafts hold, is the one that earlier releases made', () => {
  expect(open(BOARD).file.stamp).toBe('e0c840e093ff0529');
});
