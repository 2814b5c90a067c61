import { snakeRules } from '../../../../src/games/snake/engine/rules';
import { parseStage } from '../../../../src/games/snake/engine/stage';
import type { Input, State } from '../../../../src/games/snake/engine/state';

export const SNAKE = snakeRules('normal', false);

export const stageOf = (...rows: string[]) => parseStage(rows.join('\n'), 1);

const press = (state: State, keys: string) => [...keys].reduce((next, key) => SNAKE.step(next, key as Input), state);

export const play = (rows: string[], keys: string, seed = 0) => press(SNAKE.start(stageOf(...rows), seed), keys);

/** Keys that take a snake heading right round and round a square of four cells. */
export const circling = (ticks: number) => 'sawd'.repeat(ticks).slice(0, ticks);
