import type { BoxSet, BoxSide, SolverBoard, Square } from './solver-board';

/**
 * Groups the walls and boxes that touch, corners included, into barriers, by union-find. One more box keeps the keeper
 * from walking round it exactly when it touches the same barrier twice and so closes a loop. Checking that is much
 * cheaper than searching for a walk.
 */
export class Barriers {
  /** How many times the boxes link one island of wall to another. Each such bridge closes a route for the keeper. */
  bridges = 0;
  /** For each box and island of wall, its parent in the union-find, and after `trace` its root. 0 for a free square. */
  private readonly roots: Int32Array;
  private readonly traced: Int32Array;
  private tracedCount = 0;
  private readonly around = new Int32Array(8);

  constructor(private readonly board: SolverBoard) {
    this.roots = new Int32Array(board.size + board.islands);
    this.traced = new Int32Array(board.size);
  }

  /** Groups the barriers of a position, for the other methods to use. Returns `bridges`. */
  trace({ boxes, count }: BoxSet): number {
    const { roots, traced } = this;
    const { ring, size } = this.board;
    for (let index = 0; index < this.tracedCount; index++) roots[traced[index]] = 0;
    for (let island = size; island < roots.length; island++) roots[island] = island;
    this.tracedCount = count;
    this.bridges = 0;
    for (let index = 0; index < count; index++) {
      const box = (traced[index] = boxes[index]);
      let root = (roots[box] = box);
      for (let place = box * 8; place < box * 8 + 8; place++) {
        if (roots[ring[place]] === 0) continue;
        const other = this.rootOf(ring[place]);
        if (other === root) continue;
        if (other >= size && root >= size) this.bridges++;
        if (other < root) roots[other] = root;
        else root = roots[root] = other;
      }
    }
    for (let index = 0; index < count; index++) roots[boxes[index]] = this.rootOf(boxes[index]);
    for (let island = size; island < roots.length; island++) roots[island] = this.rootOf(island);
    return this.bridges;
  }

  /** A bit for each side of the box that the keeper can walk to from the given one, itself included. */
  sidesJoinedTo(boxSide: BoxSide): number {
    const { roots, around } = this;
    const { ring } = this.board;
    const first = (boxSide >> 2) * 8;
    const start = (boxSide & 3) * 2;
    // Bits count places round the ring from the keeper's.
    let open = 1;
    for (let place = 1; place < 8; place++) {
      const root = (around[place] = roots[ring[first + ((start + place) & 7)]]);
      if (root === 0) open |= 1 << place;
      else if (around[place - 1] === 0) {
        let earlier = 1;
        while (around[earlier] !== root) earlier++;
        open &= (1 << earlier) - 1;
      }
    }
    const sides = ((open & 1) | ((open >> 1) & 2) | ((open >> 2) & 4) | ((open >> 3) & 8)) << (boxSide & 3);
    return (sides | (sides >> 4)) & 15;
  }

  /** How many regions a box on `square` would cut its region into, given one result of `sidesJoinedTo`. */
  piecesAround(square: Square, joined: number): number {
    let pieces = 1;
    for (let side = 0; side < 4; side++) {
      if (joined & (1 << side) || this.roots[this.board.ring[square * 8 + side * 2]] !== 0) continue;
      joined |= this.sidesJoinedTo(square * 4 + side);
      pieces++;
    }
    return pieces;
  }

  /** What `bridges` would be with one more box. */
  bridgesWith(square: Square): number {
    const { roots, around } = this;
    const { ring, size } = this.board;
    let walls = 0;
    for (let place = square * 8; place < square * 8 + 8; place++) {
      const root = roots[ring[place]];
      if (root < size) continue;
      let known = 1;
      while (known <= walls && around[known] !== root) known++;
      if (known > walls) around[++walls] = root;
    }
    return this.bridges + Math.max(0, walls - 1);
  }

  private rootOf(member: number): number {
    const { roots } = this;
    for (; roots[member] !== member; member = roots[member]) roots[member] = roots[roots[member]];
    return member;
  }
}
