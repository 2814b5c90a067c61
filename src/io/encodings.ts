import { isUtf8 } from 'node:buffer';
import { InputError } from '../core/errors';

/** Common names that `TextDecoder` does not know. */
const ALIASES: Readonly<Record<string, string>> = {
  cp932: 'shift_jis',
  shiftjis: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  euckr: 'euc-kr',
  latin1: 'windows-1252',
  utf16: 'utf-16',
  utf16le: 'utf-16le',
  utf16be: 'utf-16be',
};

const SAMPLE_BYTES = 4096;

/** First and last lead byte, lowest trail byte, and how likely such a pair is in real text. */
type Pairs = readonly (readonly [number, number, number, number])[];

const DOUBLE_BYTE: Readonly<Record<string, { readonly pairs: Pairs; readonly frequent: RegExp }>> = {
  'euc-kr': {
    pairs: [
      [0xb0, 0xc8, 0xa1, 2], // Hangul
      [0xa1, 0xa3, 0xa1, 1.5], // punctuation
      [0xa4, 0xfd, 0xa1, 0.2],
    ],
    frequent: /[이다는의에을를가한하지기고로리자사서스시도소코반맵단계레벨상창김박번제]/g,
  },
  gbk: {
    pairs: [
      [0xb0, 0xd7, 0xa1, 1.9], // everyday characters
      [0xa1, 0xa3, 0xa1, 1.5], // punctuation
      [0xd8, 0xf7, 0xa1, 1],
      [0x81, 0xfe, 0x40, 0.3],
    ],
    frequent: /[的一不了个大到第二关卡库仓级集简单难密迷宫城人李地初八百方风高工国好和花火家经九开来老门明年七]/g,
  },
  shift_jis: {
    pairs: [
      [0x81, 0x83, 0x40, 2.2], // kana and punctuation
      [0x88, 0x98, 0x40, 2], // everyday kanji
      [0x99, 0x9f, 0x40, 0.3],
      [0xe0, 0xea, 0x40, 0.3],
    ],
    frequent: /[倉庫番面問題]/g,
  },
};

const isLetter = (byte: number): boolean => (byte | 0x20) >= 0x61 && (byte | 0x20) <= 0x7a;

/** Short stretches around the bytes that are not ASCII. */
function sampleOf(bytes: Buffer): Buffer {
  const sample: number[] = [];
  for (let at = 0, last = -3; at < bytes.length && (sample.length < SAMPLE_BYTES || at - last < 3); at++) {
    if (bytes[at] > 0x7f) last = at;
    if (at - last < 3 || bytes[at + 1] > 0x7f) sample.push(bytes[at]);
    if (sample.length > 2 * SAMPLE_BYTES) break;
  }
  return Buffer.from(sample);
}

function scoreDoubleByte(sample: Buffer, name: string): number {
  const { pairs, frequent } = DOUBLE_BYTE[name];
  let score = new TextDecoder(name).decode(sample).match(frequent)?.length ?? 0;
  for (let at = 0, pairEnd = 0; at < sample.length; at++) {
    const [lead, trail] = [sample[at], sample[at + 1]];
    if (lead <= 0x7f) continue;
    const weight = pairs.find(([first, last, lowest]) => lead >= first && lead <= last && trail >= lowest)?.[3];
    // An accent or a curly quote inside a Western word also makes a pair.
    const inWord = isLetter(trail) && ((at > pairEnd && isLetter(sample[at - 1])) || isLetter(sample[at + 2]));
    score += weight === undefined ? -2 : inWord ? 0 : weight;
    if (weight !== undefined) pairEnd = ++at + 1;
  }
  return score;
}

/** Western text has its accents one or two at a time, and web pages leave rows of non-breaking spaces. */
function scoreWestern(sample: Buffer): number {
  const runs = sample.toString('latin1').match(/[\x80-\xff]+/g) ?? [];
  return runs.reduce((score, run) => score + (run.length <= 2 || /^\xa0+$/.test(run) ? 0.6 * run.length : 0), 0);
}

function guessLegacy(bytes: Buffer): string {
  const sample = sampleOf(bytes);
  const asUtf8 = sample.toString('utf8');
  const broken = asUtf8.split('\uFFFD').length - 1;
  if (asUtf8.replace(/[^\u0080-\uFFFC]/g, '').length > 4 * broken) return 'utf-8';
  let best = { name: 'windows-1252', score: scoreWestern(sample) };
  for (const name of Object.keys(DOUBLE_BYTE)) {
    const score = scoreDoubleByte(sample, name);
    if (score > best.score) best = { name, score };
  }
  return best.name;
}

/** By its byte-order mark, or by the zero byte that goes with each ASCII character. */
function utf16Order(bytes: Buffer): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, SAMPLE_BYTES);
  const zeros = [0, 0];
  if (start.includes(0)) start.forEach((byte, at) => (zeros[at % 2] += Number(byte === 0)));
  if (Math.max(...zeros) <= start.length / 8 + 4 * Math.min(...zeros)) return undefined;
  return zeros[1] > zeros[0] ? 'utf-16le' : 'utf-16be';
}

function decoderFor(name: string): InstanceType<typeof TextDecoder> | undefined {
  try {
    return new TextDecoder(ALIASES[name.toLowerCase().replace(/[-_]/g, '')] ?? name);
  } catch {
    return undefined;
  }
}

function guess(bytes: Buffer): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return utf16;
  // Files that declare ISO-8859-1 are often saved again as UTF-8, which text is very seldom by chance.
  if (isUtf8(bytes) || bytes.toString('hex', 0, 3) === 'efbbbf') return 'utf-8';
  const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(bytes.toString('latin1', 0, 200))?.[1];
  return declared && !/^utf/i.test(declared) && decoderFor(declared) ? declared : guessLegacy(bytes);
}

export function checkEncoding(name: string | undefined): void {
  if (name !== undefined && !decoderFor(name))
    throw new InputError(`unknown encoding "${name}": try utf-8, utf-16, latin1, gbk, euc-kr or shift_jis`);
}

/** Guesses the encoding unless it is given. Drops a byte-order mark, and the Ctrl-Z that ends a DOS file. */
export function decode(bytes: Buffer, encoding?: string): string {
  checkEncoding(encoding);
  const name =
    encoding === undefined ? guess(bytes) : /^utf-?16$/i.test(encoding) ? (utf16Order(bytes) ?? encoding) : encoding;
  const decoder = decoderFor(name);
  let text = decoder?.decode(bytes) ?? '';
  // Some versions of Node take Windows' curly quotes and dashes for control characters, except in a stream.
  if (decoder?.encoding === 'windows-1252' && /[\x80-\x9f]/.test(text)) text = decoder.decode(bytes, { stream: true });
  return text.endsWith('\x1a') ? text.slice(0, -1) : text;
}
