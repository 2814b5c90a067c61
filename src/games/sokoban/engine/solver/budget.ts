/** Thrown through any search when the caller says stop. */
export class Stopped extends Error {}

/** Thrown when a table may not grow. */
export class OutOfMemory extends Error {}

/** A unit of work is about one square looked at, so this is a millisecond or so. */
const POLL_EVERY = 100_000;

interface Totals {
  readonly shouldStop: (positions: number) => boolean;
  work: number;
  nextPoll: number;
  positions: number;
  bytesLeft: number;
}

/** Counts work and memory. Work stands in for time, so that the same level always gets the same answer. */
export class Budget {
  private claimed = 0;

  private constructor(private readonly totals: Totals) {}

  static of(shouldStop: (positions: number) => boolean, bytes: number): Budget {
    return new Budget({ shouldStop, work: 0, nextPoll: 0, positions: 0, bytesLeft: bytes });
  }

  get work(): number {
    return this.totals.work;
  }

  get bytesLeft(): number {
    return this.totals.bytesLeft;
  }

  spend(work: number): void {
    const { totals } = this;
    totals.work += work;
    if (totals.work < totals.nextPoll) return;
    totals.nextPoll = totals.work + POLL_EVERY;
    if (this.isStopped()) throw new Stopped();
  }

  /** Asks the caller now. */
  isStopped(): boolean {
    return this.totals.shouldStop(this.totals.positions);
  }

  countPosition(): void {
    this.totals.positions++;
  }

  /** A table that has been outgrown still counts, since the garbage collector may take its time. */
  claim(bytes: number): void {
    if (bytes > this.totals.bytesLeft) throw new OutOfMemory();
    this.totals.bytesLeft -= bytes;
    this.claimed += bytes;
  }

  ints(length: number): Int32Array {
    this.claim(length * 4);
    return new Int32Array(length);
  }

  /** Draws on the same totals, for tables that will be dropped together. */
  subBudget(): Budget {
    return new Budget(this.totals);
  }

  /** Gives back what this account has claimed. */
  release(): void {
    this.totals.bytesLeft += this.claimed;
    this.claimed = 0;
  }
}

/** Lets several searches run one after another under one `shouldStop`, which sees their positions added up. */
export class SearchSequence {
  private positions = 0;

  constructor(private readonly shouldStop: (positions: number) => boolean) {}

  /** The `shouldStop` for the next search, which also stops it after `allowance` positions of its own. */
  next(allowance = Infinity): (positions: number) => boolean {
    const before = this.positions;
    return (positions) => this.shouldStop((this.positions = before + positions)) || positions > allowance;
  }

  isStopped(): boolean {
    return this.shouldStop(this.positions);
  }
}
