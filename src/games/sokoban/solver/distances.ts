import { type Board, type Square, type Stance, WALL } from './board';
import type { Budget } from './budget';
import type { Detours } from './detours';

export const FAR = 0xffff;

/** Searches run forwards by pushing, or backwards from the solved position by pulling. */
export type Motion = 'push' | 'pull';

/**
 * For each stance, the fewest pushes or pulls that bring a lone box to any of `targets`, or FAR.
 * `floor` has explored the squares that may be used.
 */
export function distancesTo(
  board: Board,
  floor: Detours,
  targets: Iterable<Square>,
  motion: Motion,
  budget: Budget,
): Uint16Array {
  const { next } = board;
  const distances = new Uint16Array(next.length).fill(FAR);
  const queue: Stance[] = [];
  const enter = (stance: Stance, distance: number): void => {
    const zone = floor.zoneOf(stance);
    if (zone === 0 || distances[stance] !== FAR) return;
    for (let other = stance & ~3; other <= (stance | 3); other++) {
      if (floor.zoneOf(other) !== zone) continue;
      distances[other] = distance;
      queue.push(other);
    }
  };
  for (const target of targets) {
    if (!floor.has(target)) continue;
    for (let side = 0; side < 4; side++) enter(target * 4 + side, 0);
  }
  for (const stance of queue) {
    const before = next[motion === 'push' ? stance : stance ^ 2];
    if (before !== WALL && floor.has(before))
      enter(before * 4 + (stance & 3), Math.min(distances[stance] + 1, FAR - 1));
  }
  budget.spend(queue.length * 2 + (next.length >> 4));
  return distances;
}
