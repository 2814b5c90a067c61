import { Random } from '../../../../core/random';
import type { Entry } from '../collection';
import { BackwardSearch } from './backward-search';
import { bestCandidateIn, type Candidate, formatCandidate, isSolvableBoxByBox, trimmedShape } from './candidate';
import { countOf } from './room';
import {
  between,
  mutateShape,
  randomShape,
  type Range,
  type RoomShape,
  type ShapeConstraints,
  type Symmetry,
} from './room-shape';

/** What kind of level to make. Settings and a seed must give the same level in every release, for the daily puzzles. */
export interface GeneratorSettings {
  /** Each room takes one entry at random from each of these two lists. Repeating an entry makes it likelier. */
  readonly boxes: readonly number[];
  readonly symmetries: readonly Symmetry[];
  /** Each room's limit on floor cells is picked from this range; 32 at most. */
  readonly area: Range;
  readonly pushes: Range;
  readonly leastBoxChanges: number;
  readonly leastPushesAway: number;
  /** Positions to search for one level. */
  readonly budget: number;
}

/** Making and measuring a room takes about as long as searching this many positions, and is charged to the budget. */
const ROOM_COST = 1000;

/** A change that loses up to this many points may be kept, so that the climb can get past a local maximum. */
const SLACK = 6;

function pickConstraints(settings: GeneratorSettings, random: Random): ShapeConstraints {
  const area = between(random, settings.area);
  const height = between(random, area < 24 ? [4, 5] : [5, 7]);
  const width = Math.ceil((area * 3) / 2 / height) + random.below(2);
  const symmetry = random.pick(settings.symmetries);
  const boxes = random.pick(settings.boxes);
  // With an odd number of goals, one must be its own image under the symmetry, so the room needs a middle cell.
  const odd = symmetry === 'none' ? 0 : boxes % 2;
  return { width: width | odd, height: symmetry === 'half-turn' ? height | odd : height, symmetry, boxes, area };
}

function qualifies({ room, boxes, solution, boxChanges, pushesAway }: Candidate, settings: GeneratorSettings): boolean {
  return (
    solution.length >= settings.pushes[0] &&
    boxChanges >= settings.leastBoxChanges &&
    pushesAway >= settings.leastPushesAway &&
    2 * countOf(boxes & room.goals) < countOf(boxes) &&
    !isSolvableBoxByBox(room, boxes, solution[0].from)
  );
}

/**
 * Spends a fifth of the budget on random rooms, and the rest on improving the best of them by small changes. Undefined
 * if none qualified; it gives up at half of the budget if none has by then.
 */
function hillClimb(settings: GeneratorSettings, random: Random, search: BackwardSearch): Candidate | undefined {
  const constraints = pickConstraints(settings, random);
  // The limit varies, because climbs with the same one would often end at the same level.
  const [least, most] = settings.pushes;
  const mostPushes = between(random, [(least + most) >> 1, most]);
  const assess = (shape: RoomShape | undefined): Candidate | undefined => {
    search.spent += shape ? ROOM_COST : ROOM_COST / 10;
    return shape && bestCandidateIn(shape, search, mostPushes);
  };
  let current: Candidate | undefined;
  let best: Candidate | undefined;
  for (search.spent = 0; search.spent < settings.budget;) {
    const parent = search.spent * 5 > settings.budget ? current : undefined;
    if (search.spent * 2 > settings.budget && !best) break;
    let candidate = assess(parent ? mutateShape(parent.room.shape, random) : randomShape(constraints, random));
    if (!candidate || (current && candidate.score < current.score - (parent ? random.below(SLACK + 1) : 0))) continue;
    current = candidate;
    const toBeat = best?.score ?? -Infinity;
    if (candidate.score <= toBeat) continue;
    while (candidate?.unused) candidate = assess(trimmedShape(candidate));
    if (candidate && candidate.score > toBeat && qualifies(candidate, settings)) best = candidate;
  }
  return best;
}

/** Repeats the hill climb until it yields a level that meets the settings. docs/levels.md describes the method. */
export function makeLevel(settings: GeneratorSettings, seed: number, title: string): Entry {
  const random = new Random(seed);
  const search = new BackwardSearch();
  let candidate: Candidate | undefined;
  while (!candidate) candidate = hillClimb(settings, random, search);
  const { rows, moves } = formatCandidate(candidate);
  const notes = [
    `Pushes: ${candidate.solution.length}`,
    `Box changes: ${candidate.boxChanges}`,
    `Pushes away: ${candidate.pushesAway}`,
    `Positions: ${candidate.positions}`,
  ];
  return { title, author: 'sokoban-arcade', rows, notes, solutions: [{ title: 'Solution', moves }] };
}
