import { DIRECTIONS, neighbour } from '../../../../core/grid';
import type { RoomShape } from './room-shape';

const { clz32 } = Math;

/** A floor cell, by its index in the shape's `floor`. There are at most 32, so that a set of them fits one number. */
export type Spot = number;

/** A set of spots, one bit each. */
export type SpotSet = number;

export const WALL = -1;

/** Sides are numbered as in `DIRECTIONS`. */
export const SIDES = 4;
const oppositeSide = (side: number): number => side ^ 2;

export const firstOf = (spots: SpotSet): Spot => 31 - clz32(spots & -spots);
export const holds = (spots: SpotSet, spot: Spot): boolean => spot !== WALL && (spots & (1 << spot)) !== 0;

export function listOf(spots: SpotSet): Spot[] {
  const list: Spot[] = [];
  for (; spots !== 0; spots &= spots - 1) list.push(firstOf(spots));
  return list;
}

export function countOf(spots: SpotSet): number {
  let count = 0;
  for (; spots !== 0; spots &= spots - 1) count++;
  return count;
}

export interface RoomPush {
  /** Where the keeper stands before it. */
  readonly from: Spot;
  readonly box: Spot;
  readonly to: Spot;
  readonly side: number;
  /** All the boxes after it. */
  readonly boxes: SpotSet;
}

/** A room's shape as tables of spots, which are quick to search. */
export class Room {
  readonly floor: SpotSet = 0;
  readonly goals: SpotSet = 0;
  private readonly steps: Spot[] = [];
  private readonly neighbours: SpotSet[] = [];

  constructor(readonly shape: RoomShape) {
    for (const [spot, cell] of shape.floor.entries()) {
      let around = 0;
      for (const direction of DIRECTIONS) {
        const next = shape.floor.indexOf(neighbour(shape.constraints, cell, direction) ?? WALL);
        this.steps.push(next);
        if (next !== WALL) around |= 1 << next;
      }
      this.neighbours.push(around);
      this.floor |= 1 << spot;
      if (shape.goals.includes(cell)) this.goals |= 1 << spot;
    }
  }

  /** The next spot on that side, or `WALL`. */
  beside(spot: Spot, side: number): Spot {
    return this.steps[spot * SIDES + side];
  }

  around(spot: Spot): SpotSet {
    return this.neighbours[spot];
  }

  /** Where the keeper can walk to. */
  reach(keeper: Spot, boxes: SpotSet): SpotSet {
    let closed = boxes | (1 << keeper);
    for (let open = 1 << keeper; open !== 0;) {
      const fresh = this.neighbours[firstOf(open)] & ~closed;
      closed |= fresh;
      open = (open & (open - 1)) | fresh;
    }
    return closed & ~boxes;
  }

  /** A shortest walk to each spot within reach, as sides, nearest first. */
  walks(keeper: Spot, boxes: SpotSet): Map<Spot, number[]> {
    const walks = new Map<Spot, number[]>([[keeper, []]]);
    for (const [spot, walk] of walks) {
      for (let side = 0; side < SIDES; side++) {
        const next = this.beside(spot, side);
        if (holds(~boxes, next) && !walks.has(next)) walks.set(next, [...walk, side]);
      }
    }
    return walks;
  }

  /** Every push open to a keeper who can walk on `reach`, of the boxes in `movable`. */
  pushes(boxes: SpotSet, reach: SpotSet, movable: SpotSet = boxes): RoomPush[] {
    const pushes: RoomPush[] = [];
    for (const box of listOf(movable)) {
      for (let side = 0; side < SIDES; side++) {
        const from = this.beside(box, oppositeSide(side));
        const to = this.beside(box, side);
        if (holds(reach, from) && holds(~boxes, to))
          pushes.push({ from, box, to, side, boxes: boxes ^ (1 << box) ^ (1 << to) });
      }
    }
    return pushes;
  }
}
