import type { BoxSide, Square } from '../board/solver-board';
import type { Budget } from '../budget';
import { PagedRecords, PriorityQueue } from '../containers';
import { NONE } from '../transposition-table';

/** The range of a score's last digit, which only breaks ties. */
export const TIE_RANGE = 4096;

/**
 * Packs several measures into one score, as the digits of a number, the most important first. A value too large for its
 * digit is cut down to fit.
 */
export function appendDigit(score: number, value: number, range: number): number {
  return score * range + Math.min(value, range - 1);
}

const ADVISORS = 6;

/**
 * The macro moves of one position, each with a score for the position that it leads to. Low scores are good. It also
 * holds the advice: an advisor is a rule that recommends at most one macro move, for one kind of progress.
 */
export class ScoredMacroMoves {
  /** The score of the macro move last taken. */
  takenScore = 0;
  /** Pairs of where from and where to. */
  private readonly macroMoves: PagedRecords;
  /** Indexes into `macroMoves`, by score. */
  private readonly ranking: PriorityQueue;
  /** The macro move that each advisor recommends, or NONE. */
  private readonly advised = new Int32Array(ADVISORS);
  private readonly advisedScores = new Float64Array(ADVISORS);
  private readonly merits = new Float64Array(ADVISORS);
  private latestScore = 0;

  constructor(budget: Budget) {
    this.macroMoves = new PagedRecords(2, budget);
    this.ranking = new PriorityQueue(budget);
  }

  /** How many macro moves `takeBest` has left. */
  get count(): number {
    return this.ranking.size;
  }

  clear(): void {
    this.macroMoves.clear();
    this.ranking.size = 0;
    this.advised.fill(NONE);
  }

  add(from: Square, to: BoxSide, score: number): void {
    const choice = this.macroMoves.add();
    this.macroMoves.set(choice, 0, from);
    this.macroMoves.set(choice, 1, to);
    this.ranking.push(score, choice);
    this.latestScore = score;
  }

  /** Offers the macro move just added to an advisor, which keeps the one of highest merit, and then of best score. */
  advise(advisor: number, merit = 0): void {
    const { advised, merits, advisedScores, latestScore } = this;
    if (advised[advisor] !== NONE && (merits[advisor] - merit || latestScore - advisedScores[advisor]) >= 0) return;
    advised[advisor] = this.macroMoves.count - 1;
    merits[advisor] = merit;
    advisedScores[advisor] = latestScore;
  }

  /** Drops one advisor's advice if another has any. */
  overrule(advisor: number, by: number): void {
    if (this.advised[by] !== NONE) this.advised[advisor] = NONE;
  }

  /** Takes the advised macro moves one a call, best first and once each, and then returns NONE. */
  takeAdvised(): number {
    const { advised, advisedScores } = this;
    let choice = NONE;
    for (let advisor = 0; advisor < ADVISORS; advisor++) {
      if (advised[advisor] === NONE || (choice !== NONE && advisedScores[advisor] >= this.takenScore)) continue;
      choice = advised[advisor];
      this.takenScore = advisedScores[advisor];
    }
    for (let advisor = 0; advisor < ADVISORS; advisor++) if (advised[advisor] === choice) advised[advisor] = NONE;
    return choice;
  }

  /** Takes the best macro move that is left, advised or not. */
  takeBest(): number {
    this.takenScore = this.ranking.lowest;
    return this.ranking.pop();
  }

  from(choice: number): Square {
    return this.macroMoves.get(choice, 0);
  }

  to(choice: number): BoxSide {
    return this.macroMoves.get(choice, 1);
  }
}
