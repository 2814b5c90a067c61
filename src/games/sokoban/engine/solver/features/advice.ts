import { NONE } from '../transposition-table';
import type { ScoredMacroMoves } from './scored-macro-moves';

/** A weight for costs that is higher than any score, so that the fewest unadvised macro moves always go first. */
export const ADVICE_FIRST: f64 = 2 ** 39;

/** What some advisors say about one position. Each recommends at most one macro move, for one kind of progress. */
export class Advice {
  /** By advisor: the number of its macro move, or NONE. */
  private readonly choices: Int32Array;
  private readonly ranks: Float64Array;

  constructor(advisors: i32) {
    this.choices = new Int32Array(advisors);
    this.ranks = new Float64Array(advisors);
  }

  clear(): void {
    this.choices.fill(NONE);
  }

  /** The advisor keeps the macro move of lowest rank. */
  offer(advisor: i32, choice: i32, rank: f64): void {
    if (this.has(advisor) && this.ranks[advisor] <= rank) return;
    this.choices[advisor] = choice;
    this.ranks[advisor] = rank;
  }

  has(advisor: i32): boolean {
    return this.choices[advisor] !== NONE;
  }

  withdraw(advisor: i32): void {
    this.choices[advisor] = NONE;
  }

  /** Makes the recommended macro moves cost nothing. False if there are none. */
  applyTo(scored: ScoredMacroMoves): boolean {
    let isAdvised = false;
    for (let advisor = 0; advisor < this.choices.length; advisor++) {
      if (!this.has(advisor)) continue;
      scored.costs[this.choices[advisor]] = 0;
      isAdvised = true;
    }
    return isAdvised;
  }
}
