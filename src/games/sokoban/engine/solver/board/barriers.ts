import type { Board, Square, Stance } from './board';
import type { Layout } from './layout';

/**
 * Groups the walls and boxes that touch, corners included, into barriers. One more box keeps the keeper from walking
 * round it exactly when it touches the same barrier twice and so closes a loop. That is much cheaper to ask than a walk.
 */
export class Barriers {
  /** How many pairs of separate walls the boxes have joined. Each closes a way round for the keeper. */
  bridges = 0;
  /** For each box and island of wall, another in its barrier, and after `trace` the highest. 0 for a free square. */
  private readonly leaders: Int32Array;
  private readonly traced: Int32Array;
  private tracedCount = 0;
  private readonly around = new Int32Array(8);

  constructor(private readonly board: Board) {
    this.leaders = new Int32Array(board.size + board.islands);
    this.traced = new Int32Array(board.size);
  }

  /** Returns `bridges`. */
  trace({ boxes, count }: Layout): number {
    const { leaders, traced } = this;
    const { ring, size } = this.board;
    for (let index = 0; index < this.tracedCount; index++) leaders[traced[index]] = 0;
    for (let island = size; island < leaders.length; island++) leaders[island] = island;
    this.tracedCount = count;
    this.bridges = 0;
    for (let index = 0; index < count; index++) {
      const box = (traced[index] = boxes[index]);
      let leader = (leaders[box] = box);
      for (let place = box * 8; place < box * 8 + 8; place++) {
        if (leaders[ring[place]] === 0) continue;
        const other = this.leaderOf(ring[place]);
        if (other === leader) continue;
        if (other >= size && leader >= size) this.bridges++;
        if (other < leader) leaders[other] = leader;
        else leader = leaders[leader] = other;
      }
    }
    for (let index = 0; index < count; index++) leaders[boxes[index]] = this.leaderOf(boxes[index]);
    for (let island = size; island < leaders.length; island++) leaders[island] = this.leaderOf(island);
    return this.bridges;
  }

  /** A bit for each side that the keeper can walk to from a stance, its own included. */
  sidesJoinedTo(stance: Stance): number {
    const { leaders, around } = this;
    const { ring } = this.board;
    const first = (stance >> 2) * 8;
    const start = (stance & 3) * 2;
    // Bits count places round the ring from the keeper's.
    let open = 1;
    for (let place = 1; place < 8; place++) {
      const leader = (around[place] = leaders[ring[first + ((start + place) & 7)]]);
      if (leader === 0) open |= 1 << place;
      else if (around[place - 1] === 0) {
        let earlier = 1;
        while (around[earlier] !== leader) earlier++;
        open &= (1 << earlier) - 1;
      }
    }
    const sides = ((open & 1) | ((open >> 1) & 2) | ((open >> 2) & 4) | ((open >> 3) & 8)) << (stance & 3);
    return (sides | (sides >> 4)) & 15;
  }

  /** How many regions a box on `square` would cut its region into, given one result of `sidesJoinedTo`. */
  piecesAround(square: Square, joined: number): number {
    let pieces = 1;
    for (let side = 0; side < 4; side++) {
      if (joined & (1 << side) || this.leaders[this.board.ring[square * 8 + side * 2]] !== 0) continue;
      joined |= this.sidesJoinedTo(square * 4 + side);
      pieces++;
    }
    return pieces;
  }

  /** `bridges` with one more box. */
  bridgesWith(square: Square): number {
    const { leaders, around } = this;
    const { ring, size } = this.board;
    let walls = 0;
    for (let place = square * 8; place < square * 8 + 8; place++) {
      const leader = leaders[ring[place]];
      if (leader < size) continue;
      let known = 1;
      while (known <= walls && around[known] !== leader) known++;
      if (known > walls) around[++walls] = leader;
    }
    return this.bridges + Math.max(0, walls - 1);
  }

  private leaderOf(member: number): number {
    const { leaders } = this;
    for (; leaders[member] !== member; member = leaders[member]) leaders[member] = leaders[leaders[member]];
    return member;
  }
}
