import fc from 'fast-check';
import { formatRecording, parseRecording, record, replay } from '../../../../src/core/recording';
import { formatPosition, parseLevel } from '../../../../src/games/sokoban/engine/level';
import { countPushes } from '../../../../src/games/sokoban/engine/moves';
import { isSolved, lineOf, REDO, redoLineOf, RESTART, SOKOBAN, UNDO } from '../../../../src/games/sokoban/engine/rules';
import { verify } from '../../../../src/games/sokoban/engine/verify';
import { levelOf } from '../../../support/levels';
import { smallBoards } from '../../../support/small-boards';

const HALL = levelOf('#@ $    .#');
const play = (game, level, inputs: string) => [...inputs].reduce(game.step, game.start(level, 0));
const boardOf = (state) => formatPosition(state.level, state).join('\n');

const STEPS = fc.constantFrom(...'lurd');
const INPUTS = fc.string({
  unit: fc.constantFrom(...'lurd'.repeat(4), UNDO, UNDO, REDO, RESTART),
  maxLength: 80,
  size: 'max',
});
const BOARDS = smallBoards(6, 3);

describe.each(['classic', 'free'] as const)('under %s rules', (name) => {
  const game = SOKOBAN[name];

  test('the keeper pushes a box, and never pulls', () => {
    const state = play(game, HALL, 'rrl');
    expect([boardOf(state), lineOf(state), game.score(state)]).toEqual(['# @ $   .#', 'rRl', { moves: 3, pushes: 1 }]);
  });

  test.each([
    ['a wall', '.$@#'],
    ['the edge of the board', '.$@'],
    ['a box at a wall', '.@$#'],
    ['a box at the edge', '.@$'],
    ['two boxes', '@$$ ..'],
  ])('a move into %s changes nothing', (_, row) => {
    const start = game.start(levelOf(row), 0);
    expect(game.step(start, 'r')).toBe(start);
  });

  test('the level is won when every box is on a goal', () => {
    const level = levelOf('#.$@$.#');
    expect(['l', 'lr', 'lrr'].map((line) => game.outcome(play(game, level, line)))).toEqual([
      'playing',
      'playing',
      'won',
    ]);
  });

  test('a level that starts solved is won only after a push', () => {
    const level = levelOf('@*  ', '    ');
    expect(['', 'd', 'r', 'rdrrul'].map((line) => isSolved(play(game, level, line)))).toEqual([
      false,
      false,
      false,
      true,
    ]);
  });

  test('boxes and goals that cannot be reached are left out of the win', () => {
    expect(game.outcome(play(game, levelOf('#@$.#$$.#'), 'r'))).toBe('won');
  });

  test('undo and restart take pushes off', () => {
    expect(['rrr', `rrr${UNDO}`, `rrr${RESTART}`].map((line) => play(game, HALL, line).pushes)).toEqual([2, 1, 0]);
  });

  test('undo inverts a move', () => {
    fc.assert(
      fc.property(BOARDS, INPUTS, STEPS, (level, inputs, step) => {
        const before = play(game, level, inputs);
        const after = game.step(before, step);
        fc.pre(after !== before && after.undosLeft !== 0 && !isSolved(after));
        const undone = game.step(after, UNDO);
        const factsOf = (state) => [boardOf(state), lineOf(state), state.pushes, state.boxesHome];
        expect(factsOf(undone)).toEqual(factsOf(before));
        expect(undone.moves).toBe(before.moves + (name === 'classic' ? 2 : 0));
      }),
    );
  });

  test('a recording replays to the same state', () => {
    fc.assert(
      fc.property(BOARDS, INPUTS, (level, inputs) => {
        const text = formatRecording(record(game, level, 0, inputs));
        expect(replay(game, level, parseRecording(text)!)).toEqual(play(game, level, inputs));
      }),
    );
  });

  test('the current line leads to the position, and accounts for the counts', () => {
    fc.assert(
      fc.property(BOARDS, INPUTS, (level, inputs) => {
        const state = play(game, level, inputs);
        const [line, board] = [lineOf(state), boardOf(state)];
        expect(boardOf(verify(level, line).state)).toBe(board);
        expect(state.pushes).toBe(countPushes(line));
        expect(state.boxesHome).toBe([...state.boxes].filter((box) => level.goals.has(box)).length);
        expect(parseLevel(board.split('\n')).problem).toBeUndefined();
      }),
    );
  });
});

describe('classic rules', () => {
  const game = SOKOBAN.classic;

  test('allow five undos, and each is a move', () => {
    const state = play(game, HALL, `rlrlrlr${UNDO.repeat(7)}`);
    expect([state.moves, state.undosLeft, lineOf(state)]).toEqual([12, 0, 'rl']);
  });

  test('charge nothing for an undo with nothing to undo', () => {
    const state = play(game, HALL, `r${UNDO}`);
    expect(game.step(state, UNDO)).toBe(state);
  });

  test('restart with the move count and undos as they were, and no history', () => {
    const state = play(game, HALL, `rrr${UNDO}${RESTART}${UNDO}`);
    expect([boardOf(state), state.moves, state.undosLeft]).toEqual(['#@ $    .#', 4, 4]);
  });

  test('have no redo', () => {
    expect(lineOf(play(game, HALL, `r${UNDO}${REDO}`))).toBe('');
  });

  test('take no input after the win', () => {
    const won = play(game, levelOf('@$. '), 'r');
    expect(game.inputs.filter((input) => game.step(won, input) !== won)).toEqual([]);
  });
});

describe('free rules', () => {
  const game = SOKOBAN.free;

  test('set no limit to undo, and do not count an undone move', () => {
    const state = play(game, HALL, 'rl'.repeat(20) + UNDO.repeat(39));
    expect([state.moves, state.undosLeft]).toEqual([1, null]);
  });

  test('keep the redo line while the player repeats it, and drop it at another move', () => {
    expect(['', 'r', 'rl'].map((line) => redoLineOf(play(game, HALL, `rrr${RESTART}${line}`)))).toEqual([
      'rRR',
      'RR',
      '',
    ]);
  });

  test('restart keeps the whole line as redo', () => {
    fc.assert(
      fc.property(BOARDS, INPUTS, (level, inputs) => {
        const state = play(game, level, inputs);
        const again = play(game, level, inputs + RESTART + REDO.repeat(state.moves));
        const factsOf = (one) => [boardOf(one), lineOf(one), redoLineOf(one), one.moves];
        expect(factsOf(again)).toEqual(factsOf(state));
        expect(state.moves).toBe(lineOf(state).length);
      }),
    );
  });
});
