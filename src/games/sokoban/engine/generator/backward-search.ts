import { firstOf, holds, type Room, type RoomPush, SIDES, type Spot, type SpotSet } from './room';

const { imul } = Math;

const SLOT_BITS = 17;
const SLOTS = 1 << SLOT_BITS;

/** A room with more positions than this is too open to make a tight puzzle, so its search is abandoned. */
const CAPACITY = SLOTS / 2;

/**
 * Pulls boxes off their goals in every possible way, breadth first. So each position found can be solved, and its depth
 * is its fewest pushes. Positions are numbered as they are found; one instance serves room after room.
 */
export class BackwardSearch {
  /** How many positions the latest room has. */
  count = 0;
  /** Counts positions across rooms. The caller resets it, adds its own costs, and compares it with its budget. */
  spent = 0;
  readonly boxes = new Int32Array(CAPACITY);
  /** By position: where the keeper can walk. */
  readonly reach = new Int32Array(CAPACITY);
  readonly pushes = new Uint8Array(CAPACITY);
  /**
   * By position: the fewest macro moves (unbroken series of pushes of one box) in a solution with the fewest pushes.
   */
  readonly macroMoves = new Uint8Array(CAPACITY);
  /** The boxes that such a solution can begin with. */
  private readonly firstBoxes = new Int32Array(CAPACITY);
  /** A hash table of position numbers plus one, and the slot that each position took. */
  private readonly table = new Int32Array(SLOTS);
  private readonly slots = new Int32Array(CAPACITY);

  /** Finds all positions up to `mostPushes` (255 at most) from the goals; false if there are too many. */
  explore(room: Room, mostPushes: number): boolean {
    while (this.count > 0) this.table[this.slots[--this.count]] = 0;
    for (let free = room.floor & ~room.goals; free !== 0; free &= ~this.reach[this.count - 1])
      this.visit(room, room.goals, firstOf(free), 0, 0, 0);

    for (let position = 0; position < this.count && this.pushes[position] < mostPushes; position++) {
      if (this.count + SIDES * room.shape.goals.length > CAPACITY) return false;
      const boxes = this.boxes[position];
      const reach = this.reach[position];
      for (let rest = boxes; rest !== 0; rest &= rest - 1) {
        const box = firstOf(rest);
        const macroMoves = this.macroMoves[position] + (holds(this.firstBoxes[position], box) ? 0 : 1);
        for (let side = 0; side < SIDES; side++) {
          const to = room.beside(box, side);
          if (!holds(reach, to)) continue;
          const keeper = room.beside(to, side);
          if (holds(reach, keeper))
            this.visit(room, boxes ^ (1 << box) ^ (1 << to), keeper, this.pushes[position] + 1, macroMoves, 1 << to);
        }
      }
    }
    return true;
  }

  /** A solution with the fewest pushes, and of those the fewest macro moves. */
  solve(room: Room, position: number): RoomPush[] {
    const solution: RoomPush[] = [];
    while (this.pushes[position] > 0) {
      const last = solution.at(-1);
      const walks = last && room.walks(last.box, last.boxes);
      const options = room.pushes(this.boxes[position], this.reach[position]).flatMap((push) => {
        const next = this.table[this.slotOf(push.boxes, push.box)] - 1;
        if (next < 0 || this.pushes[next] >= this.pushes[position]) return [];
        const macroMoves =
          this.macroMoves[next] - Number(holds(this.firstBoxes[next], push.to)) + Number(push.box !== last?.to);
        return [{ push, next, macroMoves, steps: walks?.get(push.from)?.length ?? 0 }];
      });
      const [{ push, next }] = options.sort((a, b) => a.macroMoves - b.macroMoves || a.steps - b.steps);
      solution.push(push);
      position = next;
    }
    return solution;
  }

  /** The slot that holds the position, or the empty one that would. */
  private slotOf(boxes: SpotSet, keeper: Spot): number {
    for (let slot = imul(boxes, 0x9e3779b1) >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (SLOTS - 1)) {
      const position = this.table[slot] - 1;
      if (position < 0 || (this.boxes[position] === boxes && holds(this.reach[position], keeper))) return slot;
    }
  }

  private visit(room: Room, boxes: SpotSet, keeper: Spot, pushes: number, macroMoves: number, firstBox: SpotSet): void {
    const slot = this.slotOf(boxes, keeper);
    let position = this.table[slot] - 1;
    if (position < 0) {
      position = this.count++;
      this.spent++;
      this.table[slot] = position + 1;
      this.slots[position] = slot;
      this.boxes[position] = boxes;
      this.reach[position] = room.reach(keeper, boxes);
      this.pushes[position] = pushes;
    } else if (pushes > this.pushes[position] || macroMoves > this.macroMoves[position]) {
      return;
    } else if (macroMoves === this.macroMoves[position]) {
      firstBox |= this.firstBoxes[position];
    }
    this.macroMoves[position] = macroMoves;
    this.firstBoxes[position] = firstBox;
  }
}
