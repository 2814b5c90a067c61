import type { Figure, Scene } from '../../core/game';
import type { Direction } from '../../core/grid';
import { OUTSIDE, SOLID, WALL } from './digits';
import type { Stage } from './stage';
import type { State } from './state';

type Passing = 'growth' | 'poison' | 'gate';

export type Tile =
  | 'outside'
  | 'floor'
  | 'wall'
  | 'wall-solid'
  | 'body'
  | `head-${Direction}`
  | 'head-dead'
  | Passing
  | `${Passing}-fading`;

/** For this many ticks before it vanishes, a thing blinks: two ticks faded, two not. */
const WARNING_TICKS = 18;

const GROUND_TILES: Readonly<Partial<Record<string, Tile>>> = {
  [WALL]: 'wall',
  [SOLID]: 'wall-solid',
  [OUTSIDE]: 'outside',
};

const grounds = new WeakMap<Stage, readonly Tile[]>();

function blinking(tile: Passing, ticksLeft: number): Tile {
  return ticksLeft <= WARNING_TICKS && (WARNING_TICKS - ticksLeft) % 4 < 2 ? `${tile}-fading` : tile;
}

export function sceneOf({ stage, tick, body, heading, outcome, items, gates }: State): Scene<Tile> {
  const ground = grounds.get(stage) ?? Array.from(stage.ground, (digit) => GROUND_TILES[digit] ?? 'floor');
  grounds.set(stage, ground);
  const figures: Figure<Tile>[] = [
    ...items.map(({ cell, kind, until }) => ({ cell, tile: blinking(kind, until - tick) })),
    ...(gates?.cells.map((cell) => ({ cell, tile: blinking('gate', gates.until - tick) })) ?? []),
    ...body.slice(1).map((cell) => ({ cell, tile: 'body' as const })),
    { cell: body[0], tile: outcome === 'lost' ? 'head-dead' : `head-${heading}` },
  ];
  return { game: 'snake', width: stage.width, height: stage.height, ground, figures, focus: body[0] };
}
