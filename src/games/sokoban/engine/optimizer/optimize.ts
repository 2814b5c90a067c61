import { InputError } from '../../../../core/errors';
import { Random } from '../../../../core/random';
import type { Level, Position } from '../level';
import { countPushes, type Metric } from '../moves';
import { winningLine } from '../verify';
import { type BeamResources, BeamSearch, type BeamSettings } from './beam-search';
import { cutSegment } from './segment';
import { WaitingPushes } from './waiting-pushes';

export type { Metric };

export interface OptimizerOptions {
  /** The other measure breaks ties. */
  readonly by: Metric;
  /** Polled every few milliseconds with the positions searched so far. True ends the work with the best so far. */
  readonly shouldStop: (positions: number) => boolean;
  /** For the search's tables; at least a few thousand bytes. The default keeps the whole process under 400 MB. */
  readonly maxBytes?: number;
  /** Called with each better solution as it is found. */
  readonly improved?: (solution: string) => void;
}

export interface Optimized {
  /** LURD, pushes in upper case, already replayed through the real rules. */
  readonly solution: string;
  /** Set only when proved. */
  readonly optimal: Metric | null;
}

const DEFAULT_BYTES = 160 * 1024 * 1024;
const WAITING_SHARE = 0.2;

const FIRST_WIDTH = 4;
const LAST_WIDTH = 16_384;
/** With no more boxes than this, a search may let all of them leave the known solution, and so prove its result. */
const FEW_BOXES = 6;
/** Narrow searches in a row that may find nothing before the beam is widened. */
const MAX_MISSES = 2;

/** The moves up to the win, with each push in upper case. Throws if they do not solve the level. */
export function checkedLine(level: Level, lurd: string): string {
  const solution = winningLine(level, lurd);
  if (solution === undefined) throw new InputError('the moves do not solve the level');
  return solution;
}

/** Negative when `one` is the better. */
export function compareSolutions(one: string, other: string, by: Metric): number {
  const moves = one.length - other.length;
  const pushes = countPushes(one) - countPushes(other);
  return by === 'moves' ? moves || pushes : pushes || moves;
}

/**
 * The settings of each beam search to try. The caller passes to `next` whether the last one helped. One wide search
 * finds the large changes, and narrow ones gather the small savings that those open up. No one set of weights suits
 * every level, so each search gets random ones.
 */
function* beamSchedule(by: Metric, boxes: number, random: Random): Generator<BeamSettings, void, boolean> {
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

/** Cuts the solution into segments and searches each once. `firstShare` shortens the first, which moves every cut. */
function improveSegments(
  level: Level,
  solution: string,
  settings: BeamSettings,
  firstShare: number,
  resources: BeamResources,
): { lurd: string; proved: boolean; isSplit: boolean } {
  const parts: string[] = [];
  let position: Position = level;
  let [done, proved] = [0, false];
  while (done < solution.length && !resources.spend(0)) {
    const segment = cutSegment(level, position, solution, done, done === 0 ? firstShare : 1);
    const beam = new BeamSearch(segment, settings, resources);
    parts.push(beam.run());
    proved = segment.isWhole && beam.exhaustive;
    position = segment.end;
    done += segment.lurd.length;
  }
  return { lurd: parts.join('') + solution.slice(done), proved, isSplit: parts.length > 1 };
}

/**
 * Shortens a solution until it is stopped, has proved its result, or has no wider search left. The result is never
 * worse than `lurd`, and the same work always gives the same result.
 */
export function optimize(level: Level, lurd: string, options: OptimizerOptions): Optimized {
  const { by, shouldStop, maxBytes = DEFAULT_BYTES, improved } = options;
  let solution = checkedLine(level, lurd);
  let [positions, stopped] = [0, false];
  const resources: BeamResources = {
    memory: new ArrayBuffer(Math.floor(maxBytes * (1 - WAITING_SHARE))),
    waiting: new WaitingPushes(maxBytes * WAITING_SHARE),
    spend: (more) => (stopped ||= shouldStop((positions += more))),
  };
  const random = new Random(1);
  const schedule = beamSchedule(by, level.boxes.size, random);
  for (let turn = schedule.next(), shift = false; !turn.done && !resources.spend(0);) {
    const result = improveSegments(level, solution, turn.value, shift ? (3 + random.below(5)) / 10 : 1, resources);
    const next = result.lurd === solution ? solution : winningLine(level, result.lurd);
    if (next === undefined) throw new Error('The optimiser made a solution that does not solve.');
    const isBetter = compareSolutions(next, solution, by) < 0;
    solution = next;
    if (isBetter) improved?.(solution);
    if (result.proved) return { solution, optimal: by };
    shift = result.isSplit && !shift;
    turn = schedule.next(isBetter);
  }
  return { solution, optimal: null };
}
