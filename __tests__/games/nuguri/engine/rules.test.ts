import fc from 'fast-check';
import { formatRecording, parseRecording, record, replay } from '../../../../src/core/recording';
import { move } from '../../../../src/games/nuguri/engine/physics';
import { NUGURI } from '../../../../src/games/nuguri/engine/rules';
import { signAt } from '../../../../src/games/nuguri/engine/stage';
import { report, textRows } from '../../../../src/games/nuguri/engine/state';
import { play, stagesOf, statesOf } from './support';

const columns = (rows: string[], ticks: number, seed = 0) =>
  statesOf(rows, '.'.repeat(ticks), seed)
    .map((state) => report(state).enemies[0][0])
    .join('');

describe('enemies', () => {
  test('turn at a wall and where the floor ends, and cross the top of a ladder', () => {
    expect(columns(['SE# X   ', '#####H# '], 7)).toBe('5654345');
  });

  test('stand still with nowhere to walk', () => {
    expect(columns(['SE#X#'], 3)).toBe('333');
    expect(columns(['SE  X  ', '##'], 3)).toBe('444');
  });

  test('take their first direction from the seed', () => {
    const firsts = Array.from({ length: 8 }, (_, seed) => columns(['SE# X #'], 1, seed));
    expect(new Set(firsts)).toEqual(new Set(['3', '5']));
  });

  test.each([
    ['meeting', 'SC X#E'],
    ['swapping cells', 'SC  X#E'],
  ])('%s costs a heart and 50 points, and restarts all but the coins', (_, row) => {
    const hurt = statesOf([row], 'dddd').find(({ hearts }) => hearts === 2)!;
    expect(report(hurt)).toMatchObject({ position: [0, 0], score: 0, coinsLeft: 0, enemies: [[row.indexOf('X'), 0]] });
    expect(hurt.sounds).toEqual(['hurt']);
  });

  test('jumping up into a standing one costs only the heart', () => {
    const rows = ['#     E', '#   X', 'SCCCC'];
    expect(report(play(rows, 'dddd. '))).toMatchObject({ hearts: 2, score: 80, position: [0, 2] });
    expect(report(play(['SCCCC  E', '#####X##'], 'ddddd'))).toMatchObject({ hearts: 2, score: 30 });
  });

  test('no hearts left is game over', () => {
    const state = play(['S E', '#X#'], 'dddd');
    expect(report(state)).toMatchObject({ status: 'dead', hearts: 0, tick: 3 });
  });
});

test('coins are taken on every cell crossed, and sound', () => {
  const state = play(['C E', 'C', 'S'], ' ');
  expect(state).toMatchObject({ score: 40, coins: [], sounds: ['jump', 'coin'] });
});

test('an exit that is only crossed counts', () => {
  expect(report(play(['C', 'E', 'S'], ' '))).toMatchObject({ status: 'finished', position: [0, 1], score: 100 });
});

describe('several stages', () => {
  const TWO_STAGES = ['SCE', '', 'S  E#X', '######'];

  test('carries the score on, and starts each stage at tick 0', () => {
    const cleared = play(TWO_STAGES, 'dd');
    expect(cleared).toMatchObject({ cleared: true, tick: 2 });
    expect(report(cleared)).toEqual({
      game: 'nuguri',
      stage: 2,
      tick: 0,
      status: 'playing',
      position: [0, 0],
      hearts: 3,
      score: 120,
      coinsLeft: 0,
      enemies: [[5, 0]],
    });
    expect(textRows(play(TWO_STAGES, 'ddd'))).toEqual([' P E#X', '######']);
  });

  test('ends at the last exit', () => {
    const state = play(TWO_STAGES, 'ddddd..');
    expect([NUGURI.outcome(state), NUGURI.score(state)]).toEqual(['won', { ticks: 5, score: 220 }]);
  });

  test('a stage goes the same way alone as after another', () => {
    const last = ['SE# X  X  X #'];
    for (let seed = 0; seed < 8; seed++) {
      expect(report(play(['SE', '', ...last], 'd...', seed)).enemies).toEqual(report(play(last, '...', seed)).enemies);
    }
    expect(NUGURI.fingerprint(stagesOf(['SE', '', ...last]).slice(1))).toBe(NUGURI.fingerprint(stagesOf(last)));
  });
});

test('the scene shows poses, facings and the tops of walls', () => {
  const rows = ['#  H     E', '#  H', '#S H C#X #', '##########'];
  const tilesAfter = (keys: string) => NUGURI.scene(play(rows, keys)).figures.map(({ tile }) => tile);
  expect(tilesAfter('.')).toEqual(['ears', 'coin', 'enemy-left', 'player-stand-right']);
  const poses = ['d', 'da', 'd ', 'ddw'].map((keys) => tilesAfter(keys).at(-1));
  expect(poses).toEqual(['player-run1-right', 'player-run2-left', 'player-jump-right', 'player-climb1']);
  expect(NUGURI.scene(play(rows, '.')).ground.slice(30, 32)).toEqual(['wall', 'wall-top']);
});

test('the player is never in a wall, nothing crossed is missed, and a recording replays exactly', () => {
  const row = fc.string({ unit: fc.constantFrom(...'        ##HHCCX'), minLength: 9, maxLength: 9 });
  const keys = fc.string({ unit: fc.constantFrom(...NUGURI.inputs), minLength: 40, maxLength: 60 });
  fc.assert(
    fc.property(fc.array(row, { minLength: 7, maxLength: 7 }), keys, fc.nat(), (drawn, inputs, seed) => {
      const stages = stagesOf(drawn.map((signs, y) => (y === 3 ? `#${signs}S${signs}E` : `#${signs} ${signs}#`)));
      const [stage] = stages;
      let state = NUGURI.start(stages, seed);
      for (const input of inputs) {
        if (NUGURI.outcome(state) !== 'playing') break;
        const { path } = move(stage, state.player, input as 'j');
        const next = NUGURI.step(state, input as 'j');
        const isCrossed = (x: number, y: number) => path.some((cell) => cell.x === x && cell.y === y);
        if (signAt(stage, next.player.x, next.player.y) === '#') return false;
        if (next.coins.some((cell) => isCrossed(cell % stage.width, Math.floor(cell / stage.width)))) return false;
        if (next.hearts === state.hearts && report(next).enemies.some(([x, y]) => isCrossed(x, y))) return false;
        state = next;
      }
      const line = formatRecording(record(NUGURI, stages, seed, inputs));
      expect(replay(NUGURI, stages, parseRecording(line)!)).toEqual(state);
      return true;
    }),
    { numRuns: 200 },
  );
});
