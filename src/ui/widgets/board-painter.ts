import type { Board } from '../../app/view';
import type { Scene } from '../../core/game';
import { type Cell, cellAt, type Point, pointOf, type Size } from '../../core/grid';
import { type Canvas, contains, type Rect } from '../canvas';
import type { Scale } from '../scale';
import { SHEETS } from '../sprites/sheets';
import { OVER, Tiles } from '../sprites/tiles';
import { follow } from './camera';

/** One tile for each square of `by` x `by` cells: its last figure, on the ground of its middle. */
function reduce(scene: Scene, by: number): Scene {
  const size = { width: Math.ceil(scene.width / by), height: Math.ceil(scene.height / by) };
  const ground = Array.from({ length: size.width * size.height }, (_, cell) => {
    const { x, y } = pointOf(size, cell);
    return scene.ground[middleOf(scene, by, x, y)];
  });
  const shrink = (cell: Cell): Cell => {
    const { x, y } = pointOf(scene, cell);
    return Math.floor(y / by) * size.width + Math.floor(x / by);
  };
  const figures = new Map(scene.figures.map(({ cell, tile }) => [shrink(cell), tile]));
  return {
    ...scene,
    ...size,
    ground,
    figures: [...figures].map(([cell, tile]) => ({ cell, tile })),
    focus: shrink(scene.focus),
  };
}

function middleOf({ width, height }: Size, by: number, x: number, y: number): Cell {
  return Math.min(height - 1, y * by + (by >> 1)) * width + Math.min(width - 1, x * by + (by >> 1));
}

/** Paints a scene, centred in a rectangle, and knows which cell is where. */
export class BoardPainter {
  private tiles: Tiles | undefined;
  private origin: Point | undefined;
  private shown:
    { readonly rect: Rect; readonly scale: Scale; readonly size: Size; readonly origin: Point } | undefined;
  private pixels = new Uint8Array();

  paint(canvas: Canvas, room: Rect, board: Board, scale: Scale, isDim: boolean): void {
    const scene = scale.reduction > 1 ? reduce(board.scene, scale.reduction) : board.scene;
    const sheet = SHEETS[scene.game];
    if (this.tiles?.canvas !== canvas || this.tiles.sheet !== sheet || this.tiles.isDim !== isDim) {
      this.tiles = new Tiles(canvas, sheet, isDim);
    }
    const seen = {
      width: Math.min(scene.width, Math.floor(room.width / scale.columns)),
      height: Math.min(scene.height, Math.floor(room.height / scale.rows)),
    };
    const isCentred = board.centre !== undefined;
    const focus = pointOf(scene, board.centre ?? scene.focus);
    const origin = (this.origin = {
      x: follow(this.origin?.x, focus.x, seen.width, scene.width, isCentred),
      y: follow(this.origin?.y, focus.y, seen.height, scene.height, isCentred),
    });
    const [width, height] = [seen.width * scale.columns, Math.ceil(seen.height * scale.rows)];
    const rect = {
      left: room.left + ((room.width - width) >> 1),
      top: room.top + ((room.height - height) >> 1),
      width,
      height,
    };
    if (JSON.stringify(rect) !== JSON.stringify(this.shown?.rect)) canvas.fill(room, canvas.style('plain'));
    this.shown = { rect, scale, size: board.scene, origin };

    const stacks = stacksOf(scene, origin, seen);
    if (scale.pixels) this.paintPixels(this.tiles, stacks, seen, rect, scale.pixels);
    else paintText(this.tiles, stacks, seen, rect, scale.columns);
  }

  cellAt(x: number, y: number): Cell | undefined {
    if (!this.shown || !contains(this.shown.rect, x, y)) return undefined;
    const { rect, scale, size, origin } = this.shown;
    const column = origin.x + Math.floor((x - rect.left) / scale.columns);
    const row = origin.y + Math.floor((y - rect.top) / scale.rows);
    return scale.reduction > 1 ? middleOf(size, scale.reduction, column, row) : cellAt(size, column, row);
  }

  private paintPixels(tiles: Tiles, stacks: readonly string[], seen: Size, rect: Rect, size: number): void {
    const { canvas } = tiles;
    const { width, height } = rect;
    if (this.pixels.length !== width * height * 2) this.pixels = new Uint8Array(width * height * 2);
    const pixels = this.pixels.fill(canvas.theme.page);
    stacks.forEach((stack, index) => {
      const tile = tiles.pixels(stack, size);
      const corner = (Math.floor(index / seen.width) * width + (index % seen.width)) * size;
      for (let y = 0; y < size; y++) for (let x = 0; x < size; x++) pixels[corner + y * width + x] = tile[y * size + x];
    });
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) {
        const upper = pixels[2 * y * width + x];
        const lower = pixels[(2 * y + 1) * width + x];
        // The upper half block leaves hairlines in xterm; the lower does not.
        canvas.put(rect.left + x, rect.top + y, canvas.paint(lower, upper), upper === lower ? ' ' : '▄');
      }
    }
  }
}

/** The tiles in each visible cell, row by row. */
function stacksOf(scene: Scene, origin: Point, seen: Size): string[] {
  const stacks: string[] = [];
  for (let y = 0; y < seen.height; y++) {
    for (let x = 0; x < seen.width; x++) stacks.push(scene.ground[(origin.y + y) * scene.width + origin.x + x]);
  }
  for (const { cell, tile } of scene.figures) {
    const { x, y } = pointOf(scene, cell);
    const index = cellAt(seen, x - origin.x, y - origin.y);
    if (index !== undefined) stacks[index] += OVER + tile;
  }
  return stacks;
}

function paintText(tiles: Tiles, stacks: readonly string[], seen: Size, rect: Rect, columns: number): void {
  stacks.forEach((stack, index) => {
    const { text, style } = tiles.text(stack);
    const x = rect.left + (index % seen.width) * columns;
    for (let offset = 0; offset < columns; offset++) {
      tiles.canvas.put(x + offset, rect.top + Math.floor(index / seen.width), style, text[offset]);
    }
  });
}
