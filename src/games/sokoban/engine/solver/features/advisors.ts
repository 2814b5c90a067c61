import type { Puzzle } from '../board/puzzle';
import { Reach } from '../board/regions';
import { type Square, WALL } from '../board/solver-board';
import { Advice } from './advice';
import type { Features } from './features';
import type { ScoredMacroMoves } from './scored-macro-moves';

/** More than a rating or a change of depth can be, so that those only break ties between scores. */
const TIE_RANGE: f64 = 8192;
/** More than a score with its tie can be. */
const RANK_RANGE: f64 = 2 ** 36;

/** The first five each lower their feature. None of them undoes the packing, and only Packing may add a region. */
enum Advisor {
  Packing,
  Regions,
  Bridges,
  Hotspots,
  OutOfPlan,
  /** When nothing can be packed: takes the box nearest to the next square to be filled as far from it as possible. */
  Opener,
  /** The policy's first choice. */
  Policy,
}

/**
 * The feature search's fixed rules for choosing macro moves. The policy has seen few large levels with a goal room, and
 * on those the rules often do better.
 */
export class Advisors {
  private readonly advice: Advice = new Advice(Advisor.Policy + 1);
  private readonly walls: Uint8Array;
  /** The walk from `nextSquare`, on the board without its boxes. */
  private readonly fromNext: Reach;
  private nextSquare: Square = WALL;

  /** With `hasRatings`, macro moves come with the policy's rating in the place of their cost. */
  constructor(
    private readonly puzzle: Puzzle,
    private readonly hasRatings: boolean,
  ) {
    this.walls = puzzle.board.flags([WALL]);
    this.fromNext = new Reach(puzzle.board, puzzle.budget);
  }

  /** Starts on a position. `nextSquare` is what its packing order fills next, or WALL. */
  begin(nextSquare: Square): void {
    this.advice.clear();
    if (nextSquare !== WALL && nextSquare !== this.nextSquare) this.fromNext.explore(this.walls, nextSquare);
    this.nextSquare = nextSquare;
  }

  /** Considers the macro move just added, which changes the features from `now` to `after`. */
  consider(scored: ScoredMacroMoves, now: Features, after: Features): void {
    const advice = this.advice;
    const depth = this.puzzle.depth;
    const choice = scored.count - 1;
    const from = scored.froms[choice];
    const to = scored.tos[choice] >> 2;
    // Without a rating, further from the targets is better, since that keeps the way to them clear.
    const tie = this.hasRatings ? -scored.costs[choice] : depth[from] - depth[to];
    const rank = scored.scores[choice] * TIE_RANGE + tie;
    if (this.hasRatings) advice.offer(Advisor.Policy, choice, tie);
    if (after.left > now.left) return;
    if (after.left < now.left) advice.offer(Advisor.Packing, choice, rank);
    if (after.regions > now.regions) return;
    if (after.regions < now.regions) advice.offer(Advisor.Regions, choice, rank);
    if (after.bridges < now.bridges) advice.offer(Advisor.Bridges, choice, rank);
    if (after.hotspots < now.hotspots) advice.offer(Advisor.Hotspots, choice, rank);
    if (after.outOfPlan < now.outOfPlan) advice.offer(Advisor.OutOfPlan, choice, rank);
    if (this.nextSquare === WALL || after.bridges > now.bridges) return;
    const before = this.fromNext.stepsTo(from);
    const steps = this.fromNext.stepsTo(to);
    if (steps > before) advice.offer(Advisor.Opener, choice, RANK_RANGE * (before * 256 - steps) + rank);
  }

  /** Makes the recommended macro moves cost nothing. */
  applyTo(scored: ScoredMacroMoves): void {
    if (this.advice.has(Advisor.Packing)) this.advice.withdraw(Advisor.Opener);
    this.advice.applyTo(scored);
  }
}
