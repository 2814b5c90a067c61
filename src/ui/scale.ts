import type { Size } from '../core/grid';
import type { Settings } from '../shell/settings';
import { SHEETS } from '../shell/sheets';
import type { BoardView } from '../shell/view';
import type { Capabilities } from './capabilities';

/** How large tiles are drawn. */
export interface Scale {
  /** The side of a tile in pixels, two to a cell; undefined for tiles of text. */
  readonly pixels?: number;
  readonly columns: number;
  /** Half a row for tiles of one pixel. */
  readonly rows: number;
  /** How many board cells each way one tile stands for, in an overview. */
  readonly reduction: number;
}

const inPixels = (pixels: number): Scale => ({ pixels, columns: pixels, rows: pixels / 2, reduction: 1 });
const inText = (columns: number): Scale => ({ columns, rows: 1, reduction: 1 });

const LARGEST: Readonly<Record<Settings['tiles'], number>> = { auto: Infinity, small: 2, medium: 4, large: 8 };

export function fits(scale: Scale, tiles: Size, room: Size): boolean {
  const reduced = (count: number): number => Math.ceil(count / scale.reduction);
  return reduced(tiles.width) * scale.columns <= room.width && reduced(tiles.height) * scale.rows <= room.height;
}

/** The largest square tile that fits. When none does, text tiles in a view that follows the player. */
export function scaleFor(
  { scene, whole }: BoardView,
  room: Size,
  capabilities: Capabilities,
  tiles: Settings['tiles'],
): Scale {
  const { sizes, window = scene, mustFit } = SHEETS[scene.game];
  const hasPixels = capabilities.colours === 256 && !capabilities.ascii;
  const pixelScales = hasPixels ? sizes.filter((size) => size <= LARGEST[tiles]).map(inPixels) : [];
  const needed = whole
    ? scene
    : { width: Math.min(scene.width, window.width), height: Math.min(scene.height, window.height) };
  const fitting = [...pixelScales, inText(2)]
    .sort((a, b) => b.columns - a.columns)
    .find((scale) => fits(scale, needed, room));
  if (fitting) return fitting;
  if (!whole) return !hasPixels && mustFit && scene.width * 2 > room.width ? inText(1) : inText(2);
  const smallest = hasPixels ? inPixels(1) : inText(1);
  const across = Math.ceil(scene.width / Math.max(1, room.width));
  const down = Math.ceil(scene.height / Math.max(1, Math.floor(room.height / smallest.rows)));
  const reduction = Math.max(across, down);
  // Text tiles stay square when it is the height that limits them.
  const square = { ...inText(2), reduction };
  return !hasPixels && fits(square, scene, room) ? square : { ...smallest, reduction };
}
