/** Thrown through any search when the caller says stop. */
export class Stopped extends Error {}

/** Thrown when a table may not grow. */
export class OutOfMemory extends Error {}

/** A unit of work is about one square looked at, so this is a millisecond or two. */
const POLL_EVERY = 100_000;

class Totals {
  /** The work done is this, less `untilPoll`. */
  nextPoll: f64 = 0;
  untilPoll: i32 = 0;
  positions: f64 = 0;

  constructor(
    readonly shouldStop: (positions: f64) => boolean,
    public bytesLeft: f64,
  ) {}
}

/**
 * Counts the work and memory that a solver run uses, and throws when it must stop. Searches share out work and not
 * time, so that the same level gets the same answer on any machine.
 */
export class Budget {
  private claimed: f64 = 0;

  private constructor(
    private readonly totals: Totals,
    private readonly parent: Budget | null,
  ) {}

  static of(shouldStop: (positions: f64) => boolean, bytes: f64): Budget {
    return new Budget(new Totals(shouldStop, bytes), null);
  }

  get work(): f64 {
    return this.totals.nextPoll - this.totals.untilPoll;
  }

  get bytesLeft(): f64 {
    return this.totals.bytesLeft;
  }

  spend(work: i32): void {
    this.totals.untilPoll -= work;
    if (this.totals.untilPoll <= 0) this.poll();
  }

  /** Asks the caller's `shouldStop` at once, without waiting for the next poll. */
  isStopped(): boolean {
    return this.totals.shouldStop(this.totals.positions);
  }

  countPosition(count: f64 = 1): void {
    this.totals.positions += count;
  }

  /** Counts memory, or throws. A table that has been outgrown still counts, as it may not be collected for a while. */
  claim(bytes: f64): void {
    if (bytes > this.totals.bytesLeft) throw new OutOfMemory();
    this.totals.bytesLeft -= bytes;
    this.count(bytes);
  }

  ints(length: i32): Int32Array {
    this.claim((length as f64) * 4);
    return new Int32Array(length);
  }

  /** A budget that draws on the same totals, for tables that will be dropped, and so released, together. */
  subBudget(): Budget {
    return new Budget(this.totals, this);
  }

  /** Gives back the memory that was claimed through this budget, or through those that draw on it. */
  release(): void {
    this.totals.bytesLeft += this.claimed;
    this.count(-this.claimed);
  }

  private poll(): void {
    this.totals.nextPoll = this.work + POLL_EVERY;
    this.totals.untilPoll = POLL_EVERY;
    if (this.isStopped()) throw new Stopped();
  }

  private count(bytes: f64): void {
    const parent = this.parent;
    this.claimed += bytes;
    if (parent) parent.count(bytes);
  }
}
