import type { Square, Stance } from '../board/board';
import type { Layout } from '../board/layout';
import type { Puzzle } from '../board/puzzle';
import type { Budget } from '../budget';
import type { Haul } from '../search';
import { NONE, PositionTable } from './position-table';

const PARENT = 0;
const FROM = 1;
const TO = 2;
/** A search's own fields start here. */
export const OWN_FIELDS = 3;

/** The positions that a search has reached, and how. */
export class Trail extends PositionTable {
  constructor(
    private readonly puzzle: Puzzle,
    layout: Layout,
    ownFields: number,
    account: Budget,
  ) {
    super(layout, OWN_FIELDS + ownFields, account);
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

  link(position: number, parent: number, from: Square, to: Stance): void {
    this.set(position, PARENT, parent);
    this.set(position, FROM, from);
    this.set(position, TO, to);
  }

  /** Where the box that moved last now stands. */
  arrivalAt(position: number): Square {
    return this.get(position, TO) >> 2;
  }

  /** The pushes that lead from the start to a position or, in a search that pulls, from it to the end. */
  haulsAt(position: number): Haul[] {
    const { board, motion } = this.puzzle;
    const hauls: Haul[] = [];
    for (; !this.isRoot(position); position = this.get(position, PARENT)) {
      const from = this.get(position, FROM);
      const to = this.get(position, TO);
      if (motion === 'push') hauls.push({ from, to: to >> 2, keeper: board.next[to] });
      else hauls.push({ from: to >> 2, to: from, keeper: this.keeperAt(this.get(position, PARENT)) });
    }
    return motion === 'push' ? hauls.reverse() : hauls;
  }
}
