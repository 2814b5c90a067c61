import fc from 'fast-check';
import { readFileSync } from 'fs';
import { join } from 'path';
import { formatRecording, parseRecording, record, replay } from '../../../../src/core/recording';
import { snakeRules } from '../../../../src/games/snake/engine/rules';
import { parseStage } from '../../../../src/games/snake/engine/stage';
import { queueTurn, report, takeTurn, textRows } from '../../../../src/games/snake/engine/state';
import { circling, play, SNAKE, stageOf } from './support';

const room = (row: string) => ['222222222', '200000002', row, '200000002', '222222222'];
const OPEN = room('244300002');

describe('moving', () => {
  test('goes straight on with no key or the key of its heading', () => {
    expect(report(play(OPEN, '.d'))).toEqual({
      game: 'snake',
      stage: 1,
      tick: 2,
      status: 'playing',
      cause: null,
      head: [5, 2],
      direction: 'right',
      length: 3,
      growth: 0,
      poison: 0,
      gates: 0,
      score: 100,
      board: room('200443002'),
    });
  });

  test.each([
    ['reversal', OPEN, 'a'],
    ['wall', OPEN, 'w.'],
    ['wall', room('244390002'), '.'],
    ['wall', ['4430'], '..'],
    ['body', room('244443002'), 'was'],
    ['short', room('244360002'), '.'],
  ])('dies by %s', (cause, rows, keys) => {
    const state = play(rows, keys);
    expect(report(state)).toMatchObject({ status: 'dead', cause, tick: keys.length });
    expect(SNAKE.scene(state).figures.at(-1)?.tile).toBe('head-dead');
    expect(SNAKE.step(state, '.')).toBe(state);
  });

  test('the cell that the tail leaves is safe', () => {
    expect(play(room('244430002'), circling(12)).outcome).toBe('playing');
  });

  test('two quick turns make a U-turn; repeats and a third key are dropped', () => {
    const keys = ['right', 'up', 'up', 'left', 'down'] as const;
    let turns = keys.reduce((queue, key) => queueTurn(queue, 'right', key), []);
    const inputs = [1, 2, 3].map(() => {
      const taken = takeTurn(turns);
      turns = taken.turns;
      return taken.input;
    });
    expect(inputs).toEqual(['w', 'a', '.']);
  });
});

describe('items', () => {
  test('change the length and the score in the tick they are eaten', () => {
    const rows = room('244356002');
    expect(textRows(play(rows, ''))[2]).toBe('#BBHGP  #');
    expect(report(play(rows, '.'))).toMatchObject({ length: 4, growth: 1, score: 110 });
    expect(report(play(rows, '..'))).toMatchObject({ length: 3, poison: 1, score: 105, board: room('200443002') });
  });

  const YARD = ['2222222222', '2443820002', '2888820002', '2888888002', '2222222222'];

  test('appear every 20 ticks, growth first, and at most 3 at a time', () => {
    const counts = [19, 20, 39, 40, 60, 80, 86, 87, 100].map((ticks) => play(YARD, circling(ticks)).items.length);
    expect(counts).toEqual([0, 1, 1, 2, 3, 3, 3, 2, 3]);
    const kinds = Array.from({ length: 20 }, (_, seed) => play(YARD, circling(40), seed).items.map(({ kind }) => kind));
    expect(new Set(kinds.map(String))).toEqual(new Set(['growth,growth', 'growth,poison']));
  });

  test('blink, then vanish after 67 ticks', () => {
    const rows = ['2222222', '2443822', '2888825', '2222222'];
    const tileAfter = (ticks: number) =>
      SNAKE.scene(play(rows, circling(ticks))).figures.find(({ cell }) => cell === 20)?.tile;
    const tiles = [48, 49, 51, 66, 67].map(tileAfter);
    expect(tiles).toEqual(['growth', 'growth-fading', 'growth', 'growth-fading', undefined]);
  });

  test('none appears on a full board, or out of reach', () => {
    const state = play(['2222222', '2342002', '2442002', '2222222'], 'sdwa'.repeat(25));
    expect(state).toMatchObject({ tick: 100, outcome: 'playing', items: [] });
  });
});

describe('missions', () => {
  const rows = ['mission: 4 1 1 0', ...room('244355602')];

  test('all four targets must hold at once, and may be exceeded', () => {
    expect(play(rows, '..').outcome).toBe('playing');
    expect(report(play(rows, '...')).status).toBe('finished');
    expect(play(['mission: 5 1 1 0', ...rows.slice(1)], '...').outcome).toBe('playing');
  });

  test('endless mode has none', () => {
    const endless = snakeRules('fast', true);
    const state = [1, 2, 3].reduce((next) => endless.step(next, '.'), endless.start(stageOf(...rows), 0));
    expect([endless.rules, endless.outcome(state)]).toEqual(['snake-endless-fast', 'playing']);
    expect(endless.score(state)).toEqual({ ticks: 3, score: 115 });
  });

  test('each later stage is worth 50 more', () => {
    expect(report(SNAKE.start(parseStage(OPEN.join('\n'), 3), 0)).score).toBe(200);
  });
});

test('nothing appears where it may not, and a recording replays exactly', () => {
  const stage = stageOf('921111129', '910000819', '914443019', '910120019', '910800019', '921211129');
  fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat(3), { minLength: 150, maxLength: 150 }), (seed, choices) => {
      let [state, inputs] = [SNAKE.start(stage, seed), ''];
      for (const choice of choices) {
        const safe = SNAKE.inputs.filter((input) => SNAKE.step(state, input).outcome !== 'lost');
        const input = safe[choice % safe.length] ?? '.';
        [state, inputs] = [SNAKE.step(state, input), inputs + input];
        const cells = [...state.body, ...state.items.map(({ cell }) => cell), ...(state.gates?.cells ?? [])];
        if (new Set(cells).size < cells.length) return false;
        if (state.items.some(({ cell }) => stage.ground[cell] !== '0')) return false;
        if (state.gates?.cells.some((cell) => stage.ground[cell] !== '1')) return false;
      }
      expect(replay(SNAKE, stage, parseRecording(formatRecording(record(SNAKE, stage, seed, inputs)))!)).toEqual(state);
      return true;
    }),
    { numRuns: 40 },
  );
});

test.each([1, 2, 3])('stage %i is 62x32, and its stored recording wins', (number) => {
  const asset = (name: string) => readFileSync(join(__dirname, '../../../../assets/snake', name), 'utf8');
  const stage = parseStage(asset(`stage${number}.txt`), number);
  expect([stage.width, stage.height]).toEqual([62, 32]);
  expect(replay(SNAKE, stage, parseRecording(asset('recordings.txt').split('\n')[number - 1])!)?.outcome).toBe('won');
});
