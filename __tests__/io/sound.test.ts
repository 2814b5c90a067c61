import { Speaker } from '../../src/io/sound';

const CUES = ['jump', 'coin', 'hurt'] as const;

function speakerOn(platform: NodeJS.Platform, working: string[]) {
  const heard = { bells: 0, runs: [] as { program: string; args: readonly string[]; samples?: Uint8Array }[] };
  const speaker = new Speaker(
    platform,
    () => heard.bells++,
    async (playing) => (heard.runs.push(playing), working.includes(playing.program)),
  );
  return { speaker, heard };
}

test.each([
  ['darwin', 'afplay'],
  ['win32', 'powershell'],
  ['linux', 'paplay'],
] as const)('%s plays a different sound for each cue with %s', async (platform, program) => {
  const { speaker, heard } = speakerOn(platform, [program]);
  for (const cue of CUES) await speaker.play(cue);
  expect(heard.runs.map((run) => run.program)).toEqual([program, program, program]);
  expect(new Set(heard.runs.map((run) => JSON.stringify(run))).size).toBe(3);
  expect(heard.bells).toBe(0);
});

test('Windows beeps at 1000, 1300 and 700 Hz', async () => {
  const { speaker, heard } = speakerOn('win32', ['powershell']);
  for (const cue of CUES) await speaker.play(cue);
  expect(heard.runs.map(({ args }) => /beep\((\d+)/.exec(args.join())![1])).toEqual(['1000', '1300', '700']);
});

test('a player that fails gives way to the next, and is not tried again', async () => {
  const { speaker, heard } = speakerOn('linux', ['aplay']);
  await speaker.play('jump');
  await speaker.play('coin');
  expect(heard.runs.map(({ program }) => program)).toEqual(['paplay', 'aplay', 'aplay']);
});

test.each(CUES.map((cue, index) => [cue, index + 1] as const))('with no player, %s is %i bells', async (cue, bells) => {
  const { speaker, heard } = speakerOn('linux', []);
  await speaker.play(cue);
  expect(heard.bells).toBe(bells);
});

test('a cue that is still sounding is not started again', async () => {
  const { speaker, heard } = speakerOn('darwin', ['afplay']);
  await Promise.all([speaker.play('coin'), speaker.play('coin'), speaker.play('jump')]);
  expect(heard.runs).toHaveLength(2);
});

test('a program that is not installed is no error', async () => {
  const bell = jest.fn();
  await new Speaker(process.platform === 'darwin' ? 'linux' : 'darwin', bell).play('jump');
  expect(bell).toHaveBeenCalledTimes(1);
});
