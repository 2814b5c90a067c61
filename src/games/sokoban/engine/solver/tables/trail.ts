import type { Square, BoxSide } from '../board/board';
import type { BoxSet } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import type { Budget } from '../budget';
import type { MacroMove } from '../search';
import { NONE, TranspositionTable } from './position-table';

const PARENT = 0;
const FROM = 1;
const TO = 2;
/** A search's own fields start here. */
export const OWN_FIELDS = 3;

/** The positions that a search has reached, and how. */
export class SearchTree extends TranspositionTable {
  constructor(
    private readonly puzzle: Puzzle,
    boxSet: BoxSet,
    ownFields: number,
    ownBudget: Budget,
  ) {
    super(boxSet, OWN_FIELDS + ownFields, ownBudget);
  }

  /** `find` does not return a root, because a level that starts solved is won by coming back to its start. */
  addRoot(keeper: Square): number {
    const root = this.insertHidden(keeper);
    this.set(root, PARENT, NONE);
    return root;
  }

  isRoot(position: number): boolean {
    return this.get(position, PARENT) === NONE;
  }

  link(position: number, parent: number, from: Square, to: BoxSide): void {
    this.set(position, PARENT, parent);
    this.set(position, FROM, from);
    this.set(position, TO, to);
  }

  /** Where the box that moved last now stands. */
  arrivalAt(position: number): Square {
    return this.get(position, TO) >> 2;
  }

  /** The pushes that lead from the start to a position or, in a search that pulls, from it to the end. */
  macroMovesAt(position: number): MacroMove[] {
    const { board, motion } = this.puzzle;
    const macroMoves: MacroMove[] = [];
    for (; !this.isRoot(position); position = this.get(position, PARENT)) {
      const from = this.get(position, FROM);
      const to = this.get(position, TO);
      if (motion === 'push') macroMoves.push({ from, to: to >> 2, keeper: board.next[to] });
      else macroMoves.push({ from: to >> 2, to: from, keeper: this.keeperAt(this.get(position, PARENT)) });
    }
    return motion === 'push' ? macroMoves.reverse() : macroMoves;
  }
}
