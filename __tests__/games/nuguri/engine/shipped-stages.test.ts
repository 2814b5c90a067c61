import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseRecording, record, replay } from '../../../../src/core/recording';
import { move } from '../../../../src/games/nuguri/engine/physics';
import { moveGraph, NOWHERE, SCRIPT_INPUTS } from '../../../../src/games/nuguri/engine/route';
import { NUGURI } from '../../../../src/games/nuguri/engine/rules';
import { parseStages } from '../../../../src/games/nuguri/engine/stage';
import { play } from './support';

const asset = (name: string) => readFileSync(join(__dirname, '../../../../assets/nuguri', name), 'utf8');
const STAGES = parseStages(asset('stages.txt'));
const RECORDINGS = asset('recordings.txt')
  .trimEnd()
  .split('\n')
  .map((line) => parseRecording(line)!);

test('the five stored recordings, one after another, win the game', () => {
  const inputs = RECORDINGS.map((recording) => recording.inputs).join('');
  const state = replay(NUGURI, STAGES, record(NUGURI, STAGES, 0, inputs))!;
  expect([NUGURI.outcome(state), state.stage.number, state.hearts]).toEqual(['won', 5, 3]);
});

describe.each(STAGES)('stage $number', (stage) => {
  test('is won by its stored recording', () => {
    expect(replay(NUGURI, [stage], RECORDINGS[stage.number - 1])).toMatchObject({ cleared: true, hearts: 3 });
  });

  test('has a safe start', () => {
    expect(play(stage.rows, '.'.repeat(200)).hearts).toBe(3);
  });

  test('has no place that cannot be left, and no coin out of reach', () => {
    const { patrols, coins } = NUGURI.start([stage], 0);
    const { players, distances } = moveGraph(stage, patrols, () => false)!;
    const trapped = players.filter(({ speed }, node) => speed === null && distances[node] === NOWHERE);
    expect(trapped).toEqual([]);
    const paths = players.flatMap((player) => SCRIPT_INPUTS.flatMap((input) => move(stage, player, input).path));
    const crossed = new Set(paths.map(({ x, y }) => y * stage.width + x));
    expect(coins.filter((coin) => !crossed.has(coin))).toEqual([]);
  });
});
