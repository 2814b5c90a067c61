import type { Point } from '../../../core/grid';
import { EXIT, hasFloor, LADDER, signAt, type Stage, WALL } from './stage';

// How the player moves in one tick: sideways first, then up or down. Enemies and coins play no part here; the rules
// test them against the cells that the move crossed.

/** The input of one tick. A piped script uses the first six, with Space for `jump`; the full screen uses them all. */
export const INPUTS = {
  left: 'a',
  right: 'd',
  up: 'w',
  down: 's',
  /** A running jump in the tick after a step, and straight up otherwise. */
  jump: 'j',
  idle: '.',
  /** These three jumps ignore the tick before. Where no jump can start they act as `left`, `right` and `idle`. */
  jumpLeft: 'q',
  jumpRight: 'e',
  jumpUp: 'u',
  /** Stops a jump's drift without catching a ladder: the key was let go. */
  release: 'x',
} as const;

export type Input = (typeof INPUTS)[keyof typeof INPUTS];

const SIDES: Readonly<Partial<Record<Input, number>>> = {
  [INPUTS.left]: -1,
  [INPUTS.right]: 1,
  [INPUTS.jumpLeft]: -1,
  [INPUTS.jumpRight]: 1,
};
const CLIMBS: Readonly<Partial<Record<Input, number>>> = { [INPUTS.up]: -1, [INPUTS.down]: 1 };
const JUMPS: readonly Input[] = [INPUTS.jump, INPUTS.jumpLeft, INPUTS.jumpRight, INPUTS.jumpUp];

const JUMP_SPEED = -2;

export interface PlayerState extends Point {
  /** In a jump, the cells that the next tick moves down (up, if negative). Otherwise null. */
  readonly speed: number | null;
  /** -1 for left, 1 for right, or 0. In a jump, the way that it drifts; otherwise, the way run in the last tick. */
  readonly momentum: number;
}

export interface CrossedCell extends Point {
  /** Whether the cell was entered by jumping up into it. */
  readonly rising: boolean;
}

/** What one tick does to the player. */
export interface PlayerMotion {
  readonly player: PlayerState;
  /** The cells entered, in order, up to any exit; or the player's own cell, if they stayed there. */
  readonly path: readonly CrossedCell[];
  readonly jumped: boolean;
}

export const standingAt = ({ x, y }: Point): PlayerState => ({ x, y, speed: null, momentum: 0 });

export function isSupported(stage: Stage, x: number, y: number): boolean {
  return signAt(stage, x, y) === LADDER || hasFloor(stage, x, y);
}

/** On a ladder straight under a floor one cell thick, from where a jump passes through that floor. */
export function isOnTopRung(stage: Stage, { x, y, speed }: PlayerState): boolean {
  const isWall = (up: number): boolean => signAt(stage, x, y - up) === WALL;
  return speed === null && signAt(stage, x, y) === LADDER && isWall(1) && !isWall(2);
}

/** Whether up (-1) or down (1) takes hold of a ladder here. */
function catchesLadder(stage: Stage, x: number, y: number, climb: number): boolean {
  return climb !== 0 && (signAt(stage, x, y) === LADDER || (climb > 0 && signAt(stage, x, y + 1) === LADDER));
}

/** One tick of a jump: the row that it reaches, and its next speed, which is null once it has landed. */
function stepJump(stage: Stage, x: number, from: number, speed: number): [number, number | null] {
  let y = from;
  if (speed < 0) {
    while (y > from + speed && signAt(stage, x, y - 1) !== WALL) y--;
    if (y === from + speed) return [y, speed + 1];
    // The player hit a ceiling, and starts to fall in the next tick.
    return [y, isSupported(stage, x, y) ? null : 1];
  }
  while (y < from + speed && !isSupported(stage, x, y)) y++;
  return [y, isSupported(stage, x, y) ? null : speed + 1];
}

/** Lists the cells crossed on the way to `player`, sideways first. The move ends early if one is an exit. */
function motionTo(stage: Stage, from: Point, player: PlayerState, jumped: boolean, inJump: boolean): PlayerMotion {
  const path: CrossedCell[] = [];
  const { x } = player;
  if (x !== from.x || player.y === from.y) path.push({ x, y: from.y, rising: false });
  const way = Math.sign(player.y - from.y);
  for (let y = from.y; y !== player.y; y += way) path.push({ x, y: y + way, rising: inJump && way < 0 });
  const exit = path.findIndex(({ y }) => signAt(stage, x, y) === EXIT);
  return exit < 0
    ? { player, path, jumped }
    : { player: standingAt(path[exit]), path: path.slice(0, exit + 1), jumped };
}

export function move(stage: Stage, player: PlayerState, input: Input): PlayerMotion {
  const side = SIDES[input] ?? 0;
  const climb = CLIMBS[input] ?? 0;
  const jumped = JUMPS.includes(input) && player.speed === null && isSupported(stage, player.x, player.y);
  if (jumped && isOnTopRung(stage, player)) {
    return motionTo(stage, player, standingAt({ x: player.x, y: player.y - 2 }), true, true);
  }

  const drifts = player.speed === null ? jumped && input === INPUTS.jump : !climb && input !== INPUTS.release;
  const way = side || (drifts ? player.momentum : 0);
  const x = signAt(stage, player.x + way, player.y) === WALL ? player.x : player.x + way;
  if (catchesLadder(stage, x, player.y, climb)) {
    const y = signAt(stage, x, player.y + climb) === WALL ? player.y : player.y + climb;
    return motionTo(stage, player, standingAt({ x, y }), false, false);
  }
  const jumpSpeed = jumped ? JUMP_SPEED : player.speed;
  if (jumpSpeed === null) {
    const y = isSupported(stage, x, player.y) ? player.y : player.y + 1;
    return motionTo(stage, player, { x, y, speed: null, momentum: side }, false, false);
  }
  const [y, speed] = stepJump(stage, x, player.y, jumpSpeed);
  return motionTo(stage, player, { x, y, speed, momentum: speed === null ? side : way }, jumped, true);
}
