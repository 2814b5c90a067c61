import type { Widgets } from 'blessed';
import Box from 'blessed/lib/widgets/box';
import { type Cell, cellAt, type Point, pointOf, type Size } from '../../core/grid';
import type { Settings } from '../../shell/settings';
import type { BoardView } from '../../shell/view';
import { type Rect, scrollToFollow } from '../layout';
import type { Colour } from '../themes';
import type { Element, WidgetContext } from '../widgets/widget';
import { middleOf, reduced, type Scale, scaleFor } from './scale';
import { type TextTile, TileCache, VisibleTiles } from './tiles';

// blessed packs a cell's attributes into one number: flags, then nine bits of foreground, then nine of background.
const INVERSE = 8 << 18;
const NO_COLOUR = 0x1ff;

interface BoardContent {
  readonly board: BoardView;
  readonly isDim: boolean;
  readonly tileSize: Settings['tiles'];
}

/** What is on the screen. While it stands, only the tiles that change are painted. */
interface Painted {
  readonly scale: Scale;
  /** How many tiles are in view. */
  readonly seen: Size;
  /** The screen's cells that they take. */
  readonly rect: Rect;
  readonly visible: VisibleTiles;
  /** Two to a cell. A tile of odd size shares cells with the tile above or below, so the whole view's are kept. */
  readonly pixels: Uint8Array;
}

/**
 * Shows a scene, centred, with the largest tiles that fit. It is the one element that writes its own cells: a board as
 * `content` makes every step several times slower, since blessed parses all of it again.
 */
export class BoardPane extends Box {
  private shown: BoardContent | undefined;
  private tiles: TileCache | undefined;
  private painted: Painted | undefined;

  constructor(
    private readonly context: WidgetContext,
    parent: Element,
    private readonly room: Rect,
  ) {
    super({ parent, ...room, style: context.appearance.style() });
    // The parent fills its whole area when it renders, which wipes the tiles.
    parent.on('prerender', () => (this.painted = undefined));
  }

  setBoard(content: BoardContent): void {
    this.shown = content;
  }

  override render(): Widgets.Coords {
    if (!this.shown || this.room.height < 1) return super.render();
    const { appearance, capabilities, scroll, sheetOf } = this.context;
    const { board, isDim, tileSize } = this.shown;
    const sheet = sheetOf(board.scene.game);
    if (this.tiles?.sheet !== sheet || this.tiles.isDim !== isDim) {
      this.tiles = new TileCache(appearance, sheet, isDim);
      this.painted = undefined;
    }
    const { tiles, room } = this;
    const scale = scaleFor(board, sheet, room, capabilities, tileSize);
    const scene = scale.reduction > 1 ? reduced(board.scene, scale.reduction) : board.scene;
    const seen = {
      width: Math.min(scene.width, Math.floor(room.width / scale.columns)),
      height: Math.min(scene.height, Math.floor(room.height / scale.rows)),
    };
    const painted = this.paintedAt(scale, seen) ?? this.startBlank(scale, seen);

    const from = board.centre === undefined ? scroll.board : undefined;
    const focus = pointOf(scene, board.centre ?? scene.focus);
    scroll.board = {
      x: scrollToFollow(from?.x, focus.x, seen.width, scene.width),
      y: scrollToFollow(from?.y, focus.y, seen.height, scene.height),
    };
    painted.visible.update(scene, scroll.board, (place, layers) => {
      if (scale.pixels) this.paintPixels(painted, place, tiles.pixels(layers, scale.pixels), scale.pixels);
      else this.paintText(painted, place, tiles.text(layers));
    });
    return this.lpos;
  }

  /** The cell of the scene at a point of the screen. */
  cellAt({ x, y }: Point): Cell | undefined {
    const origin = this.context.scroll.board;
    if (!this.shown || !this.painted || !origin) return undefined;
    const { rect, scale } = this.painted;
    if (cellAt(rect, x - rect.left, y - rect.top) === undefined) return undefined;
    const { scene } = this.shown.board;
    const column = origin.x + Math.floor((x - rect.left) / scale.columns);
    const row = origin.y + Math.floor((y - rect.top) / scale.rows);
    return scale.reduction > 1 ? middleOf(scene, scale.reduction, column, row) : cellAt(scene, column, row);
  }

  /** What is on the screen, if new tiles can go straight over it. */
  private paintedAt(scale: Scale, seen: Size): Painted | undefined {
    const { painted } = this;
    const isSameScale =
      painted?.scale.columns === scale.columns &&
      painted.scale.pixels === scale.pixels &&
      painted.scale.reduction === scale.reduction;
    return isSameScale && painted.seen.width === seen.width && painted.seen.height === seen.height
      ? painted
      : undefined;
  }

  private startBlank(scale: Scale, seen: Size): Painted {
    super.render();
    const [width, height] = [seen.width * scale.columns, Math.ceil(seen.height * scale.rows)];
    const left = this.lpos.xi + ((this.room.width - width) >> 1);
    const top = this.lpos.yi + ((this.room.height - height) >> 1);
    const pixels = new Uint8Array(scale.pixels ? width * height * 2 : 0).fill(this.context.appearance.theme.page);
    this.painted = { scale, seen, rect: { left, top, width, height }, visible: new VisibleTiles(seen), pixels };
    return this.painted;
  }

  private paintPixels({ rect, pixels }: Painted, place: Point, tile: Uint8Array, size: number): void {
    const { left, top, width } = rect;
    const [fromX, fromY] = [place.x * size, place.y * size];
    for (let y = 0; y < size; y++) {
      for (let x = 0; x < size; x++) pixels[(fromY + y) * width + fromX + x] = tile[y * size + x];
    }
    for (let y = fromY >> 1; 2 * y < fromY + size; y++) {
      for (let x = fromX; x < fromX + size; x++) {
        const upper = pixels[2 * y * width + x];
        const lower = pixels[(2 * y + 1) * width + x];
        // The upper half block leaves hairlines in xterm; the lower does not.
        this.putCell(left + x, top + y, upper === lower ? ' ' : '▄', lower, upper, false);
      }
    }
  }

  private paintText({ rect, scale }: Painted, { x, y }: Point, tile: TextTile): void {
    const { text, foreground, background, isInverse } = tile;
    for (let offset = 0; offset < scale.columns; offset++)
      this.putCell(
        rect.left + x * scale.columns + offset,
        rect.top + y,
        text[offset],
        foreground,
        background,
        isInverse,
      );
  }

  private putCell(x: number, y: number, character: string, fg: Colour, bg: Colour, isInverse: boolean): void {
    const { appearance } = this.context;
    // A blank shows no foreground, and leaving it out saves output.
    const foreground = character === ' ' && !isInverse ? NO_COLOUR : appearance.colour(fg) & NO_COLOUR;
    const attributes = (isInverse ? INVERSE : 0) | (foreground << 9) | (appearance.colour(bg) & NO_COLOUR);
    const line = this.screen.lines[y];
    const cell = line[x];
    if (cell[0] === attributes && cell[1] === character) return;
    cell[0] = attributes;
    cell[1] = character;
    line.dirty = true;
  }
}
