import type { Scene } from '../../core/game';
import { type Cell, cellAt, type Point, pointOf, type Size } from '../../core/grid';
import { SHEETS } from '../../shell/sheets';
import type { BoardView } from '../../shell/view';
import { type Canvas, contains, type Rect } from '../canvas';
import type { Scale } from '../scale';
import { type TextTile, Tiles } from '../tiles';
import { follow } from './camera';
import { Stacks } from './stacks';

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

interface Shown {
  readonly arrangement: string;
  readonly rect: Rect;
  readonly scale: Scale;
  readonly size: Size;
  readonly origin: Point;
}

/** Paints a scene, centred in a rectangle, and knows which cell is where. */
export class BoardPainter {
  private tiles: Tiles | undefined;
  private shown: Shown | undefined;
  private stacks: Stacks | undefined;
  private pixels = new Uint8Array();

  /** Unless `isFresh` says that the screen was cleared, only tiles that differ from the last frame's are painted. */
  paint(
    canvas: Canvas,
    room: Rect,
    board: BoardView,
    scale: Scale,
    { isDim, isFresh }: { isDim: boolean; isFresh: boolean },
  ): void {
    const scene = scale.reduction > 1 ? reduce(board.scene, scale.reduction) : board.scene;
    const sheet = SHEETS[scene.game];
    const kept = this.tiles;
    const tiles =
      kept?.canvas === canvas && kept.sheet === sheet && kept.isDim === isDim ? kept : new Tiles(canvas, sheet, isDim);
    const seen = {
      width: Math.min(scene.width, Math.floor(room.width / scale.columns)),
      height: Math.min(scene.height, Math.floor(room.height / scale.rows)),
    };
    const isCentred = board.centre !== undefined;
    const focus = pointOf(scene, board.centre ?? scene.focus);
    const origin = {
      x: follow(this.shown?.origin.x, focus.x, seen.width, scene.width, isCentred),
      y: follow(this.shown?.origin.y, focus.y, seen.height, scene.height, isCentred),
    };
    const [width, height] = [seen.width * scale.columns, Math.ceil(seen.height * scale.rows)];
    const rect = {
      left: room.left + ((room.width - width) >> 1),
      top: room.top + ((room.height - height) >> 1),
      width,
      height,
    };
    const arrangement = JSON.stringify([rect, scale, seen]);
    if (!this.stacks || isFresh || arrangement !== this.shown?.arrangement || tiles !== this.tiles) {
      canvas.fill(room, canvas.style('plain'));
      this.pixels = new Uint8Array(scale.pixels ? width * height * 2 : 0).fill(canvas.theme.page);
      this.stacks = new Stacks(seen);
    }
    [this.tiles, this.shown] = [tiles, { arrangement, rect, scale, size: board.scene, origin }];
    this.stacks.update(scene, origin, (place, stack) => {
      if (scale.pixels) this.paintPixels(canvas, rect, place, tiles.pixels(stack, scale.pixels), scale.pixels);
      else paintText(canvas, rect, place, tiles.text(stack), scale.columns);
    });
  }

  cellAt(x: number, y: number): Cell | undefined {
    if (!this.shown || !contains(this.shown.rect, x, y)) return undefined;
    const { rect, scale, size, origin } = this.shown;
    const column = origin.x + Math.floor((x - rect.left) / scale.columns);
    const row = origin.y + Math.floor((y - rect.top) / scale.rows);
    return scale.reduction > 1 ? middleOf(size, scale.reduction, column, row) : cellAt(size, column, row);
  }

  /** A tile of odd size shares cells with the tile above or below, so the pixels of the whole view are kept. */
  private paintPixels(canvas: Canvas, { left, top, width }: Rect, place: Point, tile: Uint8Array, size: number): void {
    const { pixels } = this;
    const [fromX, fromY] = [place.x * size, place.y * size];
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) pixels[(fromY + y) * width + fromX + x] = tile[y * size + x];
    }
    for (let y = fromY >> 1; 2 * y < fromY + size; y++) {
      for (let x = fromX; x < fromX + size; x++) {
        const upper = pixels[2 * y * width + x];
        const lower = pixels[(2 * y + 1) * width + x];
        // The upper half block leaves hairlines in xterm; the lower does not.
        canvas.put(left + x, top + y, canvas.paint(lower, upper), upper === lower ? ' ' : '▄');
      }
    }
  }
}

function paintText(canvas: Canvas, rect: Rect, { x, y }: Point, { text, style }: TextTile, columns: number): void {
  for (let offset = 0; offset < columns; offset++)
    canvas.put(rect.left + x * columns + offset, rect.top + y, style, text[offset]);
}
