import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fingerprint } from '../../src/core/fingerprint';
import { Random } from '../../src/core/random';
import { NUGURI } from '../../src/games/nuguri/engine/rules';
import { parseStages } from '../../src/games/nuguri/engine/stage';
import { report as nuguriReport } from '../../src/games/nuguri/engine/state';
import { snakeRules } from '../../src/games/snake/engine/rules';
import { parseStage } from '../../src/games/snake/engine/stage';
import { report as snakeReport } from '../../src/games/snake/engine/state';
import { winningInputs } from '../support/real-time';

// The expected values were made by version 1 of the rules. Players' scripts and recordings depend on them.

const asset = (path: string) => readFileSync(join(__dirname, '../../assets', path), 'utf8');

/** Games that follow `win` for a while, and then go their own way. `describe` is asked after every tenth tick. */
function digestOfGames(rules, level, win: string, winningSeed: number, describe: (state) => unknown[]) {
  const random = new Random(1);
  const lines = [rules.fingerprint(level)];
  for (let game = 0; game < 40; game++) {
    let inputs = win.slice(0, game === 0 ? undefined : random.below(win.length));
    for (let stroke = 0; stroke < 30; stroke++) inputs += random.pick<string>(rules.inputs).repeat(1 + random.below(4));
    let state = rules.start(level, game % 4 === 3 ? game : winningSeed);
    for (const [tick, input] of [...inputs].entries()) {
      state = rules.step(state, input);
      if (tick % 10 === 0) lines.push(JSON.stringify([rules.score(state), describe(state)]));
    }
  }
  return fingerprint(lines.join('\n'));
}

test("Snake's classic rules give the results that they always have", () => {
  const fields = ['tick', 'status', 'cause', 'head', 'direction', 'length', 'growth', 'poison', 'gates', 'board'];
  const digests = winningInputs('snake').map((win, index) =>
    digestOfGames(
      snakeRules('normal', index === 1),
      parseStage(asset(`snake/stage${index + 1}.txt`), index + 1),
      win,
      1,
      (state) =>
        Object.entries(snakeReport(state))
          .filter(([field]) => fields.includes(field))
          .sort(),
    ),
  );
  expect(digests).toEqual(['cd825a0be248c432', 'bb9c341851ae6e2f', '1895cd45f5b85dd2']);
});

test("Nuguri's classic rules give the results that they always have", () => {
  const fields = ['stage', 'tick', 'status', 'position', 'hearts', 'coinsLeft', 'enemies'];
  const stages = parseStages(asset('nuguri/stages.txt'));
  const digests = winningInputs('nuguri').map((win, index) =>
    digestOfGames(NUGURI, stages.slice(index), win, 0, (state) =>
      Object.entries(nuguriReport(state))
        .filter(([field]) => fields.includes(field))
        .sort(),
    ),
  );
  expect(digests).toEqual([
    '2e038166d5df0aa4',
    'c01221283f9e12cb',
    'a2e9aeced2f89fd5',
    '7eadabc687008dc8',
    'ffbae290be33f7ea',
  ]);
});
