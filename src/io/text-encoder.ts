import { decode } from './encodings';

/** How a file's text is turned into bytes. */
export interface Encoding {
  /** As `TextDecoder` names it. */
  readonly name: string;
  readonly hasMark: boolean;
}

export const PLAIN_UTF8: Encoding = { name: 'utf-8', hasMark: false };

const UNICODE = ['utf-8', 'utf-16le', 'utf-16be'];
const LEGACY = ['windows-1252', 'euc-kr', 'gbk', 'shift_jis'];
const DOS_END = 0x1a;

const tables = new Map<string, Map<string, string>>();

/** Node decodes the old encodings but cannot write them, so the table is made by decoding every byte and pair. */
function tableOf(name: string): Map<string, string> {
  const known = tables.get(name);
  if (known) return known;
  const table = new Map<string, string>();
  const learn = (...bytes: number[]): boolean => {
    const character = decode(Buffer.from(bytes), name);
    const isOne = character.length === 1 && character !== '\uFFFD';
    if (isOne && !table.has(character)) table.set(character, String.fromCharCode(...bytes));
    return isOne;
  };
  for (let lead = 0x80; lead <= 0xff; lead++) {
    if (!learn(lead)) for (let trail = 0x40; trail <= 0xfe; trail++) learn(lead, trail);
  }
  tables.set(name, table);
  return table;
}

/** A character that the encoding lacks becomes `?`, so the result has to be read back. */
export function encode(text: string, { name, hasMark }: Encoding): Buffer {
  const marked = hasMark ? `\uFEFF${text}` : text;
  if (name === 'utf-8') return Buffer.from(marked);
  if (name === 'utf-16le') return Buffer.from(marked, 'utf16le');
  if (name === 'utf-16be') return Buffer.from(marked, 'utf16le').swap16();
  const bytes = text.replace(/[\u0080-\uFFFF]/g, (character) => tableOf(name).get(character) ?? '?');
  return Buffer.from(bytes, 'latin1');
}

/** The encoding that turns `text` back into the very bytes that it was read from, if there is one. */
export function encodingOf(bytes: Buffer, text: string, given: string | undefined): Encoding | undefined {
  const body = bytes.at(-1) === DOS_END ? bytes.subarray(0, -1) : bytes;
  const candidates = [
    ...(given && !/^utf/i.test(given) ? [{ name: given, hasMark: false }] : []),
    ...UNICODE.flatMap((name) => [false, true].map((hasMark) => ({ name, hasMark }))),
    ...LEGACY.map((name) => ({ name, hasMark: false })),
  ];
  return candidates.find((encoding) => decode(bytes, encoding.name) === text && encode(text, encoding).equals(body));
}
