import fc from 'fast-check';
import { Playback } from '../../src/core/playback';
import { record, replay } from '../../src/core/recording';
import { SOKOBAN } from '../../src/games/sokoban/engine/rules';
import { levelOf } from '../support/levels';

const level = levelOf('######', '#@   #', '#  # #', '#    #', '##$.##', '######');
const inputs = 'rrrddllluu'.repeat(100);

test('any series of seeks ends where a plain replay does', () => {
  const game = SOKOBAN.classic;
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -50, max: 1050 })), (targets) => {
      const playback = new Playback({ game, level, seed: 0, inputs });
      for (const target of targets) {
        playback.seek(target);
        const played = inputs.slice(0, Math.max(0, target));
        const state = replay(game, level, record(game, level, 0, played))!;
        expect([playback.position, playback.score()]).toEqual([played.length, game.score(state)]);
        expect(playback.scene().figures).toEqual(game.scene(state).figures);
      }
    }),
    { numRuns: 30 },
  );
});

test('a step back does not replay the whole game', () => {
  const step = jest.fn(SOKOBAN.classic.step);
  const playback = new Playback({ game: { ...SOKOBAN.classic, step }, level, seed: 0, inputs });
  playback.seek(Infinity);
  step.mockClear();
  playback.seek(999);
  expect(step.mock.calls.length).toBeLessThan(256);
});
