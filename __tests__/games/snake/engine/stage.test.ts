import fc from 'fast-check';
import { InputError } from '../../../../src/core/errors';
import { parseStage } from '../../../../src/games/snake/engine/stage';
import { report } from '../../../../src/games/snake/engine/state';
import { play, SNAKE, stageOf } from './support';

const ROWS = ['21111112', '10000001', '10344001', '10000001', '21111112'];
const changed = (y: number, row: string) => ROWS.with(y, row);

test.each([
  ['spaces between digits', ROWS.map((row) => [...row].join(' ')).join('\n')],
  ['a size line', ['8 5', ...ROWS].join('\n')],
  ['numbers and words around it', ['Stage 2', '12', '4', ...ROWS, 'END', '10 5 3 1', '7', ''].join('\n')],
  ['spaces, and a line of scores', [...ROWS.map((row) => [...row].join(' ')), '10 20 30'].join('\n')],
  ['a BOM, CRLF and trailing spaces', `\uFEFF${ROWS.join('  \r\n')}\r\n\r\n`],
])('reads a stage with %s', (_, text) => {
  const stage = parseStage(text, 1);
  expect(report(SNAKE.start(stage, 0))).toMatchObject({ board: ROWS, head: [2, 2], direction: 'left' });
  expect(SNAKE.fingerprint(stage)).toBe(SNAKE.fingerprint(stageOf(...ROWS)));
});

test('a number above a row with open corners is not a row', () => {
  expect(stageOf('12', ...changed(0, '01111110')).height).toBe(5);
});

test('refuses a vast line, or too many lines, before copying them', () => {
  expect(() => stageOf('1 '.repeat(20_000))).toThrow('at least 10000x1');
  expect(() => stageOf('\n'.repeat(4_000_001))).toThrow('at most 4000000 lines');
});

test('the mission is the one in the file, or the row for its position, or the last row', () => {
  const missionOf = (text: string, number: number) => Object.values(parseStage(text, number).mission).join(' ');
  expect([1, 2, 3, 9].map((n) => missionOf(ROWS.join('\n'), n))).toEqual(['6 1 1 1', '6 2 2 2', '6 2 3 3', '6 2 3 3']);
  expect(missionOf([...ROWS, 'mission: 10 7 0 2'].join('\n'), 1)).toBe('10 7 0 2');
});

test('with no snake drawn, one starts inside the walls with room ahead', () => {
  const state = play(['000000000', '021111120', '010000010', '021111120'], '..');
  expect(report(state)).toMatchObject({ status: 'playing', length: 3, head: [6, 2] });
});

test('follows a snake coiled over nearly the whole of the largest board', () => {
  const rows = Array.from({ length: 255 }, (_, y) => (y === 0 ? '03' : '44').padEnd(255, '4'));
  expect(stageOf(...rows).snake).toMatchObject({ heading: 'left', body: { length: 255 * 255 - 1 } });
});

test.each([
  [[], 'line 1: no Snake stage here'],
  [changed(1, '100x0001'), 'line 2: unknown digit "x" in column 4'],
  [changed(0, '211\x1b1112'), 'line 1: unknown digit U+001B'],
  [changed(4, '2111#112'), 'line 5: unknown digit "#"'],
  [changed(3, '1000001'), 'line 4: this row is 7 wide, but the stage is 8 wide'],
  [changed(0, '211111112'), 'line 1: this row is 9 wide'],
  [changed(4, '211'), 'line 5: this row is 3 wide'],
  [[...ROWS, '', ...ROWS], 'line 6: a blank line inside the grid'],
  [changed(3, '70000001'), 'line 4: only one gate'],
  [changed(4, '27771112'), 'line 5: 3 gates'],
  [changed(2, '10044001'), 'line 3: broken snake: a body (4) with no head'],
  [changed(3, '13000001'), 'line 4: broken snake: a second head'],
  [changed(3, '10000041'), 'line 4: broken snake: a body cell (4) is not joined'],
  [changed(2, '10340001'), 'line 3: broken snake: its length is 2'],
  [changed(2, '14344001'), 'line 3: broken snake: its body (4) is not one line'],
  [['11111', '13441', '11111'], 'line 2: no room to start'],
  [['1111', '1001', '1001', '1111'], 'line 1: no room to start'],
  [['mission: 6 1 1', ...ROWS], 'line 1: a mission is four whole numbers'],
  [['mission: 6 1 1 1', ...ROWS, 'mission: 7 1 1 1'], 'line 7: a second mission'],
  [['0'.repeat(256)], 'line 1: the stage is 256x1; a side is at most 255'],
])('refuses %j', (rows, message) => {
  expect(() => stageOf(...rows)).toThrow(message);
});

test('a damaged file is either playable or refused with a line', () => {
  const edit = fc.tuple(fc.nat(43), fc.nat(2), fc.string({ unit: fc.constantFrom(...'0123456789 \nx'), maxLength: 2 }));
  fc.assert(
    fc.property(fc.array(edit, { maxLength: 5 }), (edits) => {
      const text = edits.reduce((old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut), ROWS.join('\n'));
      try {
        const stage = parseStage(text, 1);
        return SNAKE.scene(play([text], '.wasd')).ground.length === stage.width * stage.height;
      } catch (error) {
        return error instanceof InputError && /^line \d+: /.test(error.message);
      }
    }),
    { numRuns: 2000 },
  );
});
