import { formatRecording, parseRecording } from '../../src/core/recording';
import { GAMES } from '../../src/games';

test('every released version of every rule set is still listed', () => {
  const listed = GAMES.flatMap((game) => game.ruleSets().map(({ rules, version }) => `${rules}:${version}`));
  const snake = ['slow', 'normal', 'fast'].flatMap((speed) => [`snake-${speed}:1`, `snake-endless-${speed}:1`]);
  expect(listed).toEqual(expect.arrayContaining(['sokoban-classic:1', 'sokoban-free:1', ...snake, 'nuguri:1']));
  expect(new Set(listed).size).toBe(listed.length);
});

test.each(GAMES)("the names of $id's rule sets begin with its id", ({ id, ruleSets }) => {
  for (const { rules } of ruleSets()) expect(rules.split('-')[0]).toBe(id);
});

test.each(GAMES)("the names and inputs of $id's rule sets can be written in a recording", ({ ruleSets }) => {
  for (const { rules, version, inputs } of ruleSets()) {
    const recording = { rules, version, level: '0'.repeat(16), seed: 0, inputs: inputs.join('') };
    expect(parseRecording(formatRecording(recording))).toEqual(recording);
  }
});

test('the list of games loads no rules, art or screens until they are asked for', () => {
  const loaded: string[] = [];
  const parts = ['sokoban/engine/rules', 'sokoban/art/sheet', 'snake/engine/rules', 'nuguri/engine/rules'];
  jest.isolateModules(() => {
    for (const part of parts) jest.doMock(`../../src/games/${part}`, () => ({ RULE_SETS: [loaded.push(part)] }));
    const { GAMES: fresh } = jest.requireActual('../../src/games');
    for (const game of fresh) expect(game.commands().play.name).toBeDefined();
    expect(loaded).toEqual([]);
    fresh[1].ruleSets();
    expect(loaded).toEqual(['snake/engine/rules']);
  });
  for (const part of parts) jest.dontMock(`../../src/games/${part}`);
});
