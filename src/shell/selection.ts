import type { List, Row } from './view';

export const SINGLE_STEPS = ['previous', 'next'] as const;
export const MOTIONS = [...SINGLE_STEPS, 'pageUp', 'pageDown', 'first', 'last'] as const;

/** A way to move the selection in a list. */
export type Motion = (typeof MOTIONS)[number];

const PAGE = 15;

/** More rows than this either side of the selected one would not fit a terminal. */
const REACH = 60;

/** Single steps wrap round; longer ones stop at the ends. */
export function moveSelection(selected: number, count: number, motion: Motion): number {
  if (count === 0) return 0;
  if (motion === 'previous' || motion === 'next') return (selected + count + (motion === 'next' ? 1 : -1)) % count;
  const distance = { pageUp: -PAGE, pageDown: PAGE, first: -count, last: count }[motion];
  return Math.max(0, Math.min(count - 1, selected + distance));
}

export function listAround(title: string, count: number, selected: number, rowAt: (index: number) => Row): List {
  const first = Math.max(0, selected - REACH);
  const rows = Array.from({ length: Math.min(count, selected + REACH) - first }, (_, offset) => rowAt(first + offset));
  return { title, count, selected, first, rows };
}
