import type { Scene } from '../../../core/game';
import { type Cell, type Direction, OFFSETS, pointOf, type Size } from '../../../core/grid';
import type { Board } from '../../view';

const PAN = 6;

/** How a board too large for its pane is looked at: following the keeper, panned, or whole. */
export class Lens {
  isWhole = false;
  private centre: Cell | undefined;

  pan(size: Size, keeper: Cell, direction: Direction): void {
    const from = pointOf(size, this.centre ?? keeper);
    const x = Math.max(0, Math.min(size.width - 1, from.x + OFFSETS[direction].x * PAN));
    const y = Math.max(0, Math.min(size.height - 1, from.y + OFFSETS[direction].y * PAN));
    this.lookAt(y * size.width + x);
  }

  lookAt(cell: Cell | undefined): void {
    this.centre = cell;
    this.isWhole = false;
  }

  follow(): void {
    this.centre = undefined;
  }

  on(scene: Scene): Board {
    return this.isWhole ? { scene, whole: true } : { scene, centre: this.centre };
  }
}
