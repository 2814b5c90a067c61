import type { Random } from '../../../../core/random';
import type { Metric, Tactic } from './beam';

const FIRST_WIDTH = 4;
const LAST_WIDTH = 16_384;
/** With no more boxes than this, a search may let all of them stray, and so prove its result. */
const FEW_BOXES = 6;
/** Narrow searches in a row that may find nothing before the beam is widened. */
const PATIENCE = 2;

/**
 * The searches to try, told after each whether it helped. One wide search finds the large changes, and narrow ones
 * gather the small gains that those open up. No one way of guessing suits every level, so each search draws its own.
 */
export function* tactics(by: Metric, boxes: number, random: Random): Generator<Tactic, void, boolean> {
  const draw = (width: number, maxStrays: number): Tactic => ({
    by,
    width: Math.ceil(width / maxStrays),
    maxStrays,
    lag: by === 'moves' ? 12 + random.below(28) : 8 + random.below(16),
    detour: by === 'moves' ? 4 + random.below(13) : random.below(4),
  });
  // With no strays it only shortens walks and cuts loops, which is quick enough to get through any solution.
  yield { ...draw(1, 1), maxStrays: 0 };
  for (let width = FIRST_WIDTH; width <= LAST_WIDTH; width *= 2) {
    yield draw(width, boxes <= FEW_BOXES ? boxes : 1);
    for (let misses = 0; misses < PATIENCE;) {
      misses = (yield draw(width / 4, random.pick([1, 2, 2, 4]))) ? 0 : misses + 1;
    }
  }
}
