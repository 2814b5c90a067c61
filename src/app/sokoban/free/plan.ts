import type { CellSet } from '../../../core/cell-set';
import type { Cell } from '../../../core/grid';
import { directionOf, isPush } from '../../../games/sokoban/moves';
import { walkPath } from '../../../games/sokoban/paths';
import { type State, walk } from '../../../games/sokoban/rules';

/** The next thing to do: take one box to `to`. */
export interface Advice {
  readonly box: Cell;
  readonly to: Cell;
  /** The moves that do it. */
  readonly moves: string;
  /** The moves that finish the level, these first. */
  readonly solution: string;
}

interface Push {
  /** The position just before it. */
  readonly boxes: CellSet;
  readonly keeper: Cell;
  readonly box: Cell;
  readonly to: Cell;
  /** Its place in the solution. */
  readonly at: number;
}

/** A solution that hints follow for as long as the player stays on it, however they walk between its pushes. */
export class Plan {
  private readonly pushes: Push[] = [];

  constructor(
    from: State,
    private readonly solution: string,
  ) {
    [...solution].reduce((before, move, at) => {
      const after = walk(before, directionOf(move));
      const { boxes, keeper } = before;
      if (isPush(move)) this.pushes.push({ boxes, keeper, box: after.keeper, to: 2 * after.keeper - keeper, at });
      return after;
    }, from);
  }

  adviceFor(state: State): Advice | undefined {
    // The latest match, so that hints can only go forwards.
    const approach = ({ boxes, keeper }: Push): string | undefined =>
      boxes.equals(state.boxes) ? walkPath(state.level, state, keeper) : undefined;
    const index = this.pushes.findLastIndex((push) => approach(push) !== undefined);
    if (index < 0) return undefined;
    const first = this.pushes[index];
    let last = index;
    while (this.pushes[last + 1]?.box === this.pushes[last].to && this.pushes[last + 1].to !== first.box) last++;
    const way = approach(first);
    return {
      box: first.box,
      to: this.pushes[last].to,
      moves: way + this.solution.slice(first.at, this.pushes[last].at + 1),
      solution: way + this.solution.slice(first.at),
    };
  }
}
