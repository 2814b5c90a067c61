import type { Cell } from '../../../core/grid';
import type { Random } from '../../../core/random';
import { GROWTH, POISON } from './digits';
import { cellsOf } from './find-grid';
import { regionAt, type Stage } from './stage';

/** How many ticks an item or a pair of gates lasts. */
export const LIFETIME = 67;
const ITEM_INTERVAL = 20;
const MAX_ITEMS = 3;

export interface Item {
  readonly cell: Cell;
  readonly kind: 'growth' | 'poison';
  /** The first tick at whose end it is gone. */
  readonly until: number;
}

export function drawnItems({ drawn }: Stage): Item[] {
  return [
    ...cellsOf(drawn, GROWTH).map((cell): Item => ({ cell, kind: 'growth', until: LIFETIME })),
    ...cellsOf(drawn, POISON).map((cell): Item => ({ cell, kind: 'poison', until: LIFETIME })),
  ];
}

/** The items at the end of `tick`: without the eaten and the old, and with a new one if it is due. */
export function renewItems(
  stage: Stage,
  items: readonly Item[],
  body: readonly Cell[],
  tick: number,
  random: Random,
): Item[] {
  const kept = items.filter(({ cell, until }) => cell !== body[0] && tick < until);
  if (tick % ITEM_INTERVAL !== 0 || kept.length >= MAX_ITEMS) return kept;
  const taken = new Set([...body, ...kept.map(({ cell }) => cell)]);
  const spots = regionAt(stage, body[0]).itemCells.filter((cell) => !taken.has(cell));
  if (spots.length === 0) return kept;
  const isPoison = kept.some(({ kind }) => kind === 'growth') && random.below(2) === 0;
  return [...kept, { cell: random.pick(spots), kind: isPoison ? 'poison' : 'growth', until: tick + LIFETIME }];
}
