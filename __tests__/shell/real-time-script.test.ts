import { sokoban } from '../support/program';
import { winningInputs } from '../support/real-time';
import { tempFolder } from '../support/screen';

const LANE = ['mission: 4 1 0 0', '2222222222', '2000000002', '2443050002', '2000000002', '2222222222'].join('\n');
const FIELD = ['#', '#', '#', 'S C      E', '##########'].join('\n');

describe('snake', () => {
  test('each character is a tick, line ends are not, and the last frame is printed', () => {
    const { stdout, status } = sokoban(tempFolder({ lane: LANE }), ['snake', 'lane'], 'w\r\nd \n.');
    expect(status).toBe(0);
    expect(stdout.split('\n')).toEqual([
      '##########',
      '#   BBH  #',
      '#    G   #',
      '#        #',
      '##########',
      'Stage 1  Tick 4  Length 3  Growth 0  Poison 0  Gates 0  Score 100',
      '',
    ]);
  });

  test('it ends at game over, and names the cause', () => {
    const folder = tempFolder();
    expect(sokoban(folder, ['snake', '--json'], '.a...').json()).toMatchObject({
      tick: 2,
      status: 'dead',
      cause: 'reversal',
    });
    expect(sokoban(folder, ['snake'], 'a').stdout).toMatch(/Game over\nThe snake turned back on itself/);
  });

  test('a cleared stage leads straight on, and its result is filed under the files given', () => {
    const folder = tempFolder({ a: LANE, b: LANE });
    expect(sokoban(folder, ['snake', 'a', 'b', '--json'], '..').json()).toMatchObject({
      stage: 2,
      tick: 0,
      status: 'playing',
      score: 150,
    });
    expect(sokoban(folder, ['top', 'a', 'b', '--game', 'snake']).stdout).toBe('stage 1\nplayer 0:00.3\nstage 2\n');
  });

  test('the shipped stages are won, and ranked for their speed alone', () => {
    const folder = tempFolder();
    const inputs = winningInputs('snake');
    const args = ['snake', '--seed', '1', '--speed', 'fast', '--name', 'kmh', '--json'];
    expect(sokoban(folder, args, inputs.join('\n')).json()).toMatchObject({ stage: 3, status: 'finished' });
    const top = (...more: string[]) =>
      sokoban(folder, ['top', '--game', 'snake', '--level', '2', '--json', ...more]).json();
    expect(top('--speed', 'fast').levels).toEqual([
      { level: 2, entries: [{ rank: 1, name: 'kmh', ticks: inputs[1].length, score: expect.any(Number) }] },
    ]);
    expect(top().levels).toEqual([{ level: 2, entries: [] }]);
  });

  test('the seed decides the game, and is 0 when none is given', () => {
    const play = (...seed: string[]) => sokoban(tempFolder(), ['snake', '--json', ...seed], '.'.repeat(25)).stdout;
    expect(play()).toBe(play('--seed', '0'));
    expect(play()).not.toBe(play('--seed', '5'));
  });
});

describe('nuguri', () => {
  test('Space after a step is a running jump, and after an idle tick goes straight up', () => {
    const folder = tempFolder({ field: FIELD });
    expect(sokoban(folder, ['nuguri', 'field', '--json'], 'd ....').json()).toMatchObject({
      tick: 6,
      position: [6, 3],
    });
    expect(sokoban(folder, ['nuguri', 'field'], 'd. .').stdout).toBe(
      '#P\n#\n#\n  C      E\n##########\nStage 1  Tick 4  Hearts 3  Score 0  Coins left 1\n',
    );
  });

  test('the shipped course is won without a sound, and ranked', () => {
    const folder = tempFolder();
    const keys = winningInputs('nuguri').join('\n').replaceAll('j', ' ');
    const { stdout } = sokoban(folder, ['nuguri', '--name', 'kmh'], keys);
    expect(stdout).toContain('Congratulations');
    expect(stdout).not.toContain('\x07');
    const { levels, total } = sokoban(folder, ['top', '--game', 'nuguri', '--json']).json();
    expect(levels.map(({ entries }) => entries[0].ticks)).toEqual(winningInputs('nuguri').map(({ length }) => length));
    expect(stdout).toContain(`Final score ${total[0].score}.`);
  });

  test('--stage starts there, and q ends the script', () => {
    expect(sokoban(tempFolder(), ['nuguri', '--stage', '4', '--json'], 'ddqdd').json()).toMatchObject({
      stage: 4,
      tick: 2,
    });
  });
});

test.each([
  [['snake', 'bad'], 2, /^sokoban: bad: .*line 4/],
  [['nuguri', 'bad'], 2, /^sokoban: bad: stage 1, line 1: unknown sign/],
  [['nuguri', '--stage', '6'], 2, /no stage 6; the stages are 1 to 5/],
  [['top', '--game', 'snake', '--level', '4'], 2, /no stage 4/],
  [['top', 'bad', 'bad', '--game', 'nuguri'], 2, /only Snake takes several/],
  [['top', '--speed', 'fast'], 2, /go with --game snake/],
  [['watch', '--game', 'nuguri', '--total'], 1, /no result at rank 1/],
])('%j is refused', (args, status, message) => {
  const result = sokoban(tempFolder({ bad: LANE.replace('5', '7') }), args);
  expect([result.status, result.stdout, result.stderr]).toEqual([status, '', expect.stringMatching(message)]);
});
