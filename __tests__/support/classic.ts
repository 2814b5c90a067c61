import { formatPosition } from '../../src/games/sokoban/engine/level';
import type { SokobanPlay } from '../../src/games/sokoban/play';
import { COURSE } from './course';
import { openScreen, type ScreenOptions } from './screen';

/** Longer than a solved map is shown. */
export const MOMENT = 3000;

/** The full screen on the three-map course. */
export async function openCourse(options: ScreenOptions = {}) {
  const screen = await openScreen({ levels: COURSE, ...options });
  return {
    ...screen,
    counts: () => ['Moves', 'Pushes', 'Undos'].map(screen.fact).join(' '),
    map: () => Number(/Map (\d+) of/.exec(screen.lines()[0])?.[1]),
    /** Only while no overlay is open. */
    board() {
      const { state } = (screen.controller.top as SokobanPlay).progress();
      return formatPosition(state.level, state);
    },
    /** The side table's entries, as `kmh 2`. */
    top: () => [...screen.text().matchAll(/│ +\d +([a-z]+) +([\d/]+) +│$/gim)].map(([, name, by]) => `${name} ${by}`),
    /** Types each solution, and waits for what follows it. */
    async win(...solutions: string[]) {
      for (const keys of solutions) {
        await screen.press(keys);
        await screen.wait(MOMENT);
      }
    },
  };
}
