import type { Random } from '../../../../core/random';
import type { Metric, BeamSettings } from './beam';

const FIRST_WIDTH = 4;
const LAST_WIDTH = 16_384;
/** With no more boxes than this, a search may let all of them stray, and so prove its result. */
const FEW_BOXES = 6;
/** Narrow searches in a row that may find nothing before the beam is widened. */
const MAX_MISSES = 2;

/**
 * The searches to try, told after each whether it helped. One wide search finds the large changes, and narrow ones
 * gather the small gains that those open up. No one way of guessing suits every level, so each search draws its own.
 */
export function* beamSchedule(by: Metric, boxes: number, random: Random): Generator<BeamSettings, void, boolean> {
  const randomSettings = (width: number, maxStrays: number): BeamSettings => ({
    by,
    width: Math.ceil(width / maxStrays),
    maxStrays,
    distance: by === 'moves' ? 12 + random.below(28) : 8 + random.below(16),
    detour: by === 'moves' ? 4 + random.below(13) : random.below(4),
  });
  // With no strays it only shortens walks and cuts loops, which is quick enough to get through any solution.
  yield { ...randomSettings(1, 1), maxStrays: 0 };
  for (let width = FIRST_WIDTH; width <= LAST_WIDTH; width *= 2) {
    yield randomSettings(width, boxes <= FEW_BOXES ? boxes : 1);
    for (let misses = 0; misses < MAX_MISSES;) {
      misses = (yield randomSettings(width / 4, random.pick([1, 2, 2, 4]))) ? 0 : misses + 1;
    }
  }
}
