import fc from 'fast-check';
import { DIRECTIONS } from '../../src/core/grid';
import { Random } from '../../src/core/random';
import { type Level, parseLevel } from '../../src/games/sokoban/engine/level';
import { isSolved, lineOf, SOKOBAN, type State, walk } from '../../src/games/sokoban/engine/rules';

function scatter(seed: number, side: number, boxes: number): Level {
  const random = new Random(seed);
  for (;;) {
    const signs: string[] = Array.from({ length: side * side }, () => (random.below(6) ? ' ' : '#'));
    const put = (changes: Record<string, string>, margin: number) => {
      const inner = () => margin + random.below(side - 2 * margin);
      const cell = inner() * side + inner();
      signs[cell] = changes[signs[cell]] ?? signs[cell];
    };
    for (let box = 0; box < boxes; box++) put({ ' ': '$' }, 1);
    for (let goal = 0; goal < boxes; goal++) put({ ' ': '.', $: '*' }, 0);
    put({ ' ': '@', '.': '+' }, 0);
    const { level } = parseLevel(
      Array.from({ length: side }, (_, y) => signs.slice(y * side, (y + 1) * side).join('')),
    );
    if (level) return level;
  }
}

/** Random playable boards, solvable or not. */
export const smallBoards = (side: number, boxes: number) =>
  fc.noShrink(fc.noBias(fc.nat())).map((seed) => scatter(seed, side, boxes));

export const startOf = (level: Level) => SOKOBAN.free.start(level, 0);

/** Each position that the real rules lead to, once, by the fewest moves and then the fewest pushes. */
export function* explore(start: State, allows: (next: State) => boolean = () => true) {
  const seen = new Set<string>();
  for (let layer = [start]; layer.length > 0;) {
    const next: State[] = [];
    for (const state of layer.sort((one, other) => one.pushes - other.pushes)) {
      const key = `${state.keeper} ${state.pushes > 0} ${[...state.boxes]}`;
      if (seen.has(key)) continue;
      seen.add(key);
      yield state;
      next.push(...DIRECTIONS.map((direction) => walk(state, direction)).filter(allows));
    }
    layer = next;
  }
}

/** A solution from `start` in the fewest moves, by plain search. It includes the moves that led to `start`. */
export function plainSolution(start: State) {
  for (const state of explore(start)) if (isSolved(state)) return lineOf(state);
  return undefined;
}
