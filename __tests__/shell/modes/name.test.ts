import { openCourse } from '../../support/classic';

test('the game asks for a name, and greets the player', async () => {
  const game = await openCourse({ name: null });
  expect(game.text()).toContain('Your name');
  await game.press('kmh', 'enter');
  expect([game.lines()[0], game.map()]).toEqual([expect.stringContaining('Hello kmh'), 1]);
});

test.each(['q', 'e', 'AbcdefghiJ'])('%s is a name', async (name) => {
  const game = await openCourse({ name: null });
  await game.press(name, 'enter');
  expect(game.lines()[0]).toContain(`Hello ${name}`);
});

test.each([
  ['', 'Type a name first'],
  ['abcdefghijk', 'too long'],
  ['kmh1', 'only the English letters'],
  ['k h', 'only the English letters'],
  ['김', 'only the English letters'],
  ['é', 'only the English letters'],
])('the name %j is refused with the reason', async (name, reason) => {
  const game = await openCourse({ name: null });
  await game.press(name, 'enter');
  expect([game.controller.player, game.statusBar()]).toEqual(['', expect.stringContaining(reason)]);
  await game.press('lee', 'enter');
  expect(game.lines()[0]).toContain('Hello lee');
});

test.each([
  [[], 'lee'],
  [['kim'], 'kim'],
  [['backspace', 'o'], 'leo'],
  [['\x1b[200~ park\n\x1b[201~'], 'park'],
])('the last name used is offered, and %j makes it %s', async (keys, name) => {
  const { saves } = await openCourse({ name: 'lee' });
  const game = await openCourse({ name: null, saves });
  expect(game.text()).toContain('lee');
  await game.press(...keys, 'enter');
  expect(game.lines()[0]).toContain(`Hello ${name}`);
});

test('the help leaves what was typed, and Esc exits without a farewell', async () => {
  const game = await openCourse({ name: null });
  await game.press('kmh?');
  expect(game.text()).toContain('1 to 10 English letters');
  await game.press('escape');
  expect(game.text()).toContain('kmh');
  await game.press('escape');
  expect(game.events.farewell).toBe('');
});
