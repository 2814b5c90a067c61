import fc from 'fast-check';
import { InputDecoder } from '../../src/ui/input';

function decode(...chunks: string[]) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => [...decoder.feed(chunk)]), ...decoder.flush()];
}

const keys = (text: string) => decode(text).map((event) => ('key' in event ? event.key : event.kind));

const PIECES = [
  ...'\x1b[O<;:?01259~uMmAZ$ \r\n\x03\x00q한😀',
  '\x1b[',
  '\x1b[200~',
  '\x1b[201~',
  '\x1b[<0;',
  '9'.repeat(40),
];
const chunks = fc.array(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 5, size: 'max' }), { maxLength: 8 });

test('any input means the same however it is split across reads', () => {
  fc.assert(
    fc.property(chunks, (parts) => void expect(decode(...parts)).toEqual(decode(parts.join('')))),
    { numRuns: 5000 },
  );
});

test('no input gives a key that could steer a terminal, or a click that is nowhere', () => {
  const sequence = fc
    .tuple(
      fc.constantFrom('', '<'),
      fc.array(fc.oneof(fc.nat(200), fc.nat(), fc.constant('')), { maxLength: 4 }),
      fc.constantFrom(...';:'),
      fc.constantFrom(...'uMm~A'),
    )
    .map(([start, numbers, between, final]) => `\x1b[${start}${numbers.join(between)}${final}`);
  fc.assert(
    fc.property(fc.oneof(sequence, fc.string({ unit: 'binary' })), (text) => {
      for (const event of decode(text)) {
        if ('key' in event) expect(event.key).toMatch(/^[^\p{Cc}\p{Cf}\p{Cs}]+$/u);
        if (event.kind === 'mouse') expect([event.x, event.y].every(Number.isInteger)).toBe(true);
      }
    }),
    { numRuns: 3000 },
  );
});

test.each([
  ['arrows in both forms', '\x1b[A\x1bOB\x1b[1;2C\x1b[1;5D', ['up', 'down', 'shift-right', 'ctrl-left']],
  ['CRLF as one Enter', '\r\n\n\r', ['enter', 'enter', 'enter']],
  ['a line feed that a key parts from a return', '\r\x1b[A\n', ['enter', 'up', 'enter']],
  ['Esc twice, and Esc before a letter', '\x1b\x1b\x1bq', ['escape', 'escape', 'escape', 'q']],
  ['keys beside a mouse report', 'h\x1b[<0;3;4Mj', ['h', 'mouse', 'j']],
  ['an old mouse report, whose position spells q and n', 'h\x1b[M qnj', ['h', 'j']],
  ["the mouse's back button", '\x1b[<128;3;4M', []],
  ['F1 on the Linux console', '\x1b[[Ah', ['h']],
  ['Shift-Delete in rxvt', '\x1b[3$h', ['h']],
  ['a paste that holds commands', 'h\x1b[200~nq\x1b[A\x1b[201~j', ['h', 'paste', 'j']],
  ['a paste that never ends', '\x1b[200~nq', ['paste']],
  ["kitty's Ctrl-C, Shift and question mark", '\x1b[99;5u\x1b[57441;2u\x1b[47:63;2u', ['ctrl-c', '?']],
  ['a code point out of range', '\x1b[99999999uh', ['h']],
])('%s', (_, text, expected) => {
  expect(keys(text)).toEqual(expected);
});
