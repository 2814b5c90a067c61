/** Thrown through any search when the caller says stop. */
export class Stopped extends Error {}

/** Thrown when a table may not grow. */
export class OutOfMemory extends Error {}

/** A unit of work is about one square looked at, so this is a millisecond or so. */
const POLL_EVERY = 100_000;

/** Counts work and memory. Work stands in for time, so that the same level always gets the same answer. */
export class Budget {
  work = 0;
  positions = 0;
  private nextPoll = 0;

  constructor(
    private readonly shouldStop: (positions: number) => boolean,
    private bytesLeft: number,
  ) {}

  spend(work: number): void {
    this.work += work;
    if (this.work < this.nextPoll) return;
    this.nextPoll = this.work + POLL_EVERY;
    if (this.shouldStop(this.positions)) throw new Stopped();
  }

  /** Nothing is ever given back: the garbage collector makes no promise about when it frees a table. */
  claim(bytes: number): void {
    if (bytes > this.bytesLeft) throw new OutOfMemory();
    this.bytesLeft -= bytes;
  }

  ints(length: number): Int32Array {
    this.claim(length * 4);
    return new Int32Array(length);
  }
}
