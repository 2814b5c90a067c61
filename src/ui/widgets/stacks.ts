import type { Scene } from '../../core/game';
import { type Cell, cellAt, type Point, pointOf, type Size } from '../../core/grid';
import { OVER } from '../tiles';

/** The tiles in each place of a view of a scene, kept so that only the places that change are painted. */
export class Stacks {
  private readonly stacks: string[];
  private last: { readonly ground: Scene['ground']; readonly corner: Cell; readonly covered: Cell[] } | undefined;

  constructor(private readonly seen: Size) {
    this.stacks = new Array<string>(seen.width * seen.height).fill('');
  }

  /** `origin` is the scene's cell at the top left of the view. */
  update(scene: Scene, origin: Point, changed: (place: Point, stack: string) => void): void {
    const { seen, stacks, last } = this;
    const { ground, width } = scene;
    const figures = new Map<Cell, string>();
    for (const { cell, tile } of scene.figures) {
      const { x, y } = pointOf(scene, cell);
      const index = cellAt(seen, x - origin.x, y - origin.y);
      if (index !== undefined) figures.set(index, (figures.get(index) ?? ground[cell]) + OVER + tile);
    }
    const corner = origin.y * width + origin.x;
    const covered = [...figures.keys()];
    this.last = { ground, corner, covered };
    // While the view stands still on the same ground, only places that have or had a figure can differ.
    const isStill = last?.ground === ground && last.corner === corner;
    for (const index of isStill ? last.covered.concat(covered) : stacks.keys()) {
      const place = pointOf(seen, index);
      const stack = figures.get(index) ?? ground[corner + place.y * width + place.x];
      if (stack !== stacks[index]) changed(place, (stacks[index] = stack));
    }
  }
}
