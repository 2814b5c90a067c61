// The digits of a stage file, which the JSON board uses too.

export const FREE = '0';
export const WALL = '1';
/** A wall that never becomes a gate. */
export const SOLID = '2';
export const HEAD = '3';
export const BODY = '4';
export const GROWTH = '5';
export const POISON = '6';
export const GATE = '7';
/** Free, but no item appears there. */
export const NO_ITEMS = '8';
export const OUTSIDE = '9';

/** Whether the snake can move onto a cell with this digit. */
export const isOpen = (digit: string): boolean => digit === FREE || digit === NO_ITEMS;
