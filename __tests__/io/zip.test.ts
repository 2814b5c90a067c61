import { zipSync } from 'fflate';
import { readZip } from '../../src/io/zip';

const TEXT = Buffer.from('#####\n#@$.#\n#####\n'.repeat(20));
const namesIn = (zip: Buffer, encoding?: string) => readZip(zip, encoding).files.map(({ name }) => name);

/** An archive with one name replaced by other bytes of the same length, which are not marked as UTF-8. */
function renamed(names: string[], from: string, hex: string) {
  const zip = Buffer.from(zipSync(Object.fromEntries(names.map((name) => [name, TEXT]))));
  return Buffer.from(zip.toString('latin1').replaceAll(from, Buffer.from(hex, 'hex').toString('latin1')), 'latin1');
}

// Each offset is that of a field in the directory entry. The file's own header has the field two bytes earlier.
test.each([
  ['is encrypted', 8, 1, /it is encrypted/],
  ['is packed by bzip2', 10, 12, /compression is unsupported/],
  ['has a bad checksum', 16, 1, /damaged/],
  ['is longer than it says', 24, 10, /damaged/],
  ['is shorter than it says', 24, 1000, /damaged/],
  ['says that it is past the limit', 26, 0x7000, /64 MiB/],
])('a file that %s is refused', (_, offset, value, message) => {
  const zip = Buffer.from(zipSync({ a: TEXT }));
  for (const at of [offset - 2, zip.indexOf('PK\x01\x02') + offset]) zip.writeUInt16LE(value, at);
  expect(() => readZip(zip).files[0].unpack(1 << 26)).toThrow(message);
});

test('an archive that is cut short is refused', () => {
  expect(() => readZip(Buffer.from(zipSync({ a: TEXT })).subarray(0, -30))).toThrow(/damaged or cut short/);
});

test('names are in the guessed or given encoding, unless they are marked as UTF-8', () => {
  const zip = renamed(['XXXXXXXX.sok', 'é.sok'], 'XXXXXXXX', 'c3a2b0edc1f6b1e2');
  expect(namesIn(zip)).toEqual(['창고지기.sok', 'é.sok']);
  expect(readZip(zip).guessedEncoding).toBe('cp949');
  expect(namesIn(zip, 'latin1')).toEqual(['Ã¢°íÁö±â.sok', 'é.sok']);
  expect(readZip(zip, 'latin1').guessedEncoding).toBeUndefined();
});

test('ASCII names are kept when the files are said to be UTF-16', () => {
  expect(namesIn(Buffer.from(zipSync({ 'a.sok': TEXT })), 'utf-16')).toEqual(['a.sok']);
});

test('a name may occur twice', () => {
  expect(namesIn(renamed(['one', 'two'], 'two', '6f6e65'))).toEqual(['one', 'one']);
});
