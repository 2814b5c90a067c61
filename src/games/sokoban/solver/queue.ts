import type { Budget } from './budget';

/** A priority queue of integers: lowest rank first, and on a tie lowest `tie`. */
export class Queue {
  size = 0;
  /** A binary heap of (rank, tie, item) triples. */
  private heap: Int32Array = new Int32Array(12);

  constructor(private readonly budget: Budget) {}

  /** The rank of the item that `pop` would return. */
  get lowest(): number {
    return this.heap[0];
  }

  push(rank: number, tie: number, item: number): void {
    if (this.size * 3 === this.heap.length) {
      const larger = this.budget.ints(this.heap.length * 2);
      larger.set(this.heap);
      this.heap = larger;
    }
    this.rise(this.size++, rank, tie, item);
  }

  pop(): number {
    const { heap } = this;
    const first = heap[2];
    const last = --this.size * 3;
    let hole = 0;
    for (let child = 3; child < last; child = hole * 2 + 3) {
      if (child + 3 < last && (heap[child + 3] - heap[child] || heap[child + 4] - heap[child + 1]) < 0) child += 3;
      this.shift(child, hole);
      hole = child;
    }
    this.rise(hole / 3, heap[last], heap[last + 1], heap[last + 2]);
    return first;
  }

  private rise(index: number, rank: number, tie: number, item: number): void {
    const { heap } = this;
    for (; index > 0; index = (index - 1) >> 1) {
      const parent = ((index - 1) >> 1) * 3;
      if ((heap[parent] - rank || heap[parent + 1] - tie) <= 0) break;
      this.shift(parent, index * 3);
    }
    heap[index * 3] = rank;
    heap[index * 3 + 1] = tie;
    heap[index * 3 + 2] = item;
  }

  private shift(from: number, to: number): void {
    const { heap } = this;
    heap[to] = heap[from];
    heap[to + 1] = heap[from + 1];
    heap[to + 2] = heap[from + 2];
  }
}
