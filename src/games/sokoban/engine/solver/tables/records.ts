import type { Budget } from '../budget';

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

  /** Keeps the pages for reuse, and with them the old values. */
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
