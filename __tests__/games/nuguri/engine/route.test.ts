import fc from 'fast-check';
import { findRoute } from '../../../../src/games/nuguri/engine/route';
import { NUGURI } from '../../../../src/games/nuguri/engine/rules';
import { play, stagesOf } from './support';

const verdictOf = (rows: string[]) => findRoute(stagesOf(rows)[0], () => false);

/** Tries every key in every state of the real game, for more ticks than a small stage can need. */
function canBeWon(rows: string[]) {
  let states = [NUGURI.start(stagesOf(rows), 0)];
  for (let tick = 0; tick < 40; tick++) {
    const next = states.flatMap((state) => [...'wasdj.'].map((key) => NUGURI.step(state, key as 'j')));
    if (next.some(({ cleared }) => cleared)) return true;
    const unhurt = next.filter(({ hearts }) => hearts === 3);
    states = [...new Map(unhurt.map((state) => [Object.values(state.player).join(), state])).values()];
  }
  return false;
}

/** Pens of many widths, each with an enemy, and then a tunnel too low to jump in. */
function pens(tunnel: string) {
  const floor = [4, 6, 8, 12, 14, 18, 20, 24].map((width) => `###${'X'.padEnd(width)}`).join('');
  const roof = ' '.repeat(floor.length + 4) + '#'.repeat(tunnel.length + 1);
  return [roof, roof, roof, 'S'.padEnd(floor.length + 5) + tunnel, `${floor}#### ${'#'.repeat(tunnel.length)}`];
}

test('finds a way past enemies that hardly ever repeat together', () => {
  const rows = pens('     E');
  const verdict = verdictOf(rows);
  expect(verdict.completable && play(rows, verdict.route)).toMatchObject({ cleared: true, hearts: 3 });
});

test('proves that one enemy among them bars the way', () => {
  expect(verdictOf(pens('  X  E'))).toEqual({ completable: false });
});

test('gives no answer when it is stopped', () => {
  expect(findRoute(stagesOf(['S E'])[0], () => true)).toEqual({ completable: null });
});

test('agrees with trying every key, and its routes win', () => {
  const row = fc.string({ unit: fc.constantFrom(...'     ###HX'), minLength: 6, maxLength: 6 });
  const answers = new Set();
  fc.assert(
    fc.property(row, row, row, row, (top, upper, lower, bottom) => {
      const rows = [`#${top}E`, `#${upper}#`, `#${lower}#`, `S${bottom}#`];
      const verdict = verdictOf(rows);
      answers.add(verdict.completable);
      expect(verdict.completable).toBe(canBeWon(rows));
      if (verdict.completable) expect(play(rows, verdict.route)).toMatchObject({ cleared: true, hearts: 3 });
    }),
    { numRuns: 60 },
  );
  expect(answers).toEqual(new Set([true, false]));
});
