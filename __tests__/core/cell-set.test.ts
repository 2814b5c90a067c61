import fc from 'fast-check';
import { CellSet } from '../../src/core/cell-set';

const BOARD = { width: 13, height: 10 };
const ALL = Array.from({ length: 130 }, (_, cell) => cell);
const cells = fc.array(fc.constantFrom(...ALL), { maxLength: 100, size: 'max' });

test('holds each cell once, in reading order', () => {
  fc.assert(
    fc.property(cells, (given) => {
      const set = CellSet.of(BOARD, given);
      const expected = ALL.filter((cell) => given.includes(cell));
      expect([[...set], ALL.filter((cell) => set.has(cell)), set.size]).toEqual([expected, expected, expected.length]);
    }),
  );
});

test('a move makes a new set, and moving back makes an equal one', () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.constantFrom(...ALL), { minLength: 2 }), ([to, from, ...rest]) => {
      const before = CellSet.of(BOARD, [from, ...rest]);
      const after = before.moved(from, to);
      expect([...after]).toEqual([...CellSet.of(BOARD, [to, ...rest])]);
      expect([before.has(from), before.has(to), after.equals(before)]).toEqual([true, false, false]);
      expect(after.moved(to, from).equals(before)).toBe(true);
    }),
  );
});
