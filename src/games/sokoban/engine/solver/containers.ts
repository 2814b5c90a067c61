import type { Budget } from './budget';

const PAGE_BITS = 14;

/** A growing list of equal-sized records of integers. It grows a page at a time, so nothing is copied or wasted. */
export class PagedRecords {
  count = 0;
  private readonly pages: Int32Array[] = [];
  private readonly shift: number;
  private readonly mask: number;

  constructor(
    private readonly width: number,
    private readonly budget: Budget,
  ) {
    this.shift = Math.max(0, PAGE_BITS - (32 - Math.clz32(width)));
    this.mask = (1 << this.shift) - 1;
  }

  /** Appends a record and returns its number. */
  add(): number {
    if (this.count >> this.shift === this.pages.length) this.pages.push(this.budget.ints(this.width << this.shift));
    return this.count++;
  }

  /** Keeps the pages for reuse, so a record added afterwards may hold old values. */
  clear(): void {
    this.count = 0;
  }

  get(record: number, field: number): number {
    return this.pages[record >> this.shift][(record & this.mask) * this.width + field];
  }

  set(record: number, field: number, value: number): void {
    this.pages[record >> this.shift][(record & this.mask) * this.width + field] = value;
  }
}

/** A priority queue of integers, lowest rank first: a binary heap. */
export class PriorityQueue {
  size = 0;
  private ranks: Float64Array = new Float64Array(8);
  private items: Int32Array = new Int32Array(8);

  constructor(private readonly budget: Budget) {}

  /** The rank of the item that `pop` would return. */
  get lowest(): number {
    return this.ranks[0];
  }

  push(rank: number, item: number): void {
    if (this.size === this.items.length) this.grow();
    this.rise(this.size++, rank, item);
  }

  pop(): number {
    const { ranks, items } = this;
    const first = items[0];
    const last = --this.size;
    let hole = 0;
    for (let child = 1; child < last; child = hole * 2 + 1) {
      if (child + 1 < last && ranks[child + 1] < ranks[child]) child++;
      ranks[hole] = ranks[child];
      items[hole] = items[child];
      hole = child;
    }
    this.rise(hole, ranks[last], items[last]);
    return first;
  }

  private rise(hole: number, rank: number, item: number): void {
    const { ranks, items } = this;
    for (let parent = (hole - 1) >> 1; hole > 0 && ranks[parent] > rank; parent = (hole - 1) >> 1) {
      ranks[hole] = ranks[parent];
      items[hole] = items[parent];
      hole = parent;
    }
    ranks[hole] = rank;
    items[hole] = item;
  }

  private grow(): void {
    const { ranks, items, size } = this;
    this.budget.claim(size * 2 * 12);
    this.ranks = new Float64Array(size * 2);
    this.ranks.set(ranks);
    this.items = new Int32Array(size * 2);
    this.items.set(items);
  }
}
