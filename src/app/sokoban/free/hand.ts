import type { Figure } from '../../../core/game';
import type { Cell } from '../../../core/grid';
import { pushPath, pushTargets, walkPath } from '../../../games/sokoban/paths';
import type { Mark } from '../../../games/sokoban/scene';
import type { Pointer } from '../../mode';
import type { Line } from '../../view';
import type { Desk } from './desk';
import { playOn } from './line';

/** Moves by pointing: at a cell to walk there, or at a box and then a cell to push it there. */
export class Hand {
  private held: { readonly box: Cell; readonly targets: readonly Cell[] } | undefined;

  constructor(private readonly desk: Desk) {}

  point({ action, button, cell }: Pointer): void {
    if (action === 'down' && (button === 'right' || cell === undefined)) this.drop();
    else if (action === 'down' && cell !== undefined) this.click(cell);
    // Dragging a box to a cell is the same as two clicks.
    else if (action === 'up' && cell !== undefined && this.held?.targets.includes(cell)) this.click(cell);
  }

  click(cell: Cell): void {
    const { app, level, state } = this.desk;
    const { free } = app.t;
    const { held } = this;
    if (cell === held?.box) return void this.drop();
    if (state.boxes.has(cell)) {
      const targets = pushTargets(level, state, cell);
      this.held = targets.length > 0 ? { box: cell, targets } : undefined;
      if (!this.held) app.notify(free.boxStuck);
      return;
    }
    const path = held ? pushPath(level, state, held.box, cell) : walkPath(level, state, cell);
    this.drop();
    if (path === undefined) app.notify(held ? free.noPush : free.noWalk);
    else this.desk.moveTo(playOn(state, path));
  }

  /** False when no box was held. */
  drop(): boolean {
    const wasHolding = this.held !== undefined;
    this.held = undefined;
    return wasHolding;
  }

  marks(): Figure<Mark>[] {
    if (!this.held) return [];
    return [
      { cell: this.held.box, tile: 'selected' },
      ...this.held.targets.map((cell) => ({ cell, tile: 'reachable' as const })),
    ];
  }

  status(): Line | undefined {
    return this.held && { text: this.desk.app.t.free.pickTarget, tone: 'accent' };
  }
}
