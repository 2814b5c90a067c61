import { type Deadlock, findDeadlock } from '../engine/deadlocks';
import { isPush } from '../engine/moves';
import { type Input, REDO, SOKOBAN, type State, UNDO } from '../engine/rules';

// Ways of moving along the current line and its redo line, under free rules.

function stepUntil(state: State, input: Input, isThere: (state: State) => boolean): State {
  for (let next = SOKOBAN.free.step(state, input); next !== state; next = SOKOBAN.free.step(state, input)) {
    state = next;
    if (isThere(state)) break;
  }
  return state;
}

/** Back to just after the push before, or to the start. */
export const undoPush = (from: State): State =>
  stepUntil(from, UNDO, ({ pushes, done }) => pushes < from.pushes && (!done || isPush(done.move)));

export const redoPush = (from: State): State => stepUntil(from, REDO, ({ pushes }) => pushes > from.pushes);

export const redoAll = (from: State): State => stepUntil(from, REDO, () => false);

export const undoTo = (from: State, moves: number): State =>
  from.moves > moves ? stepUntil(from, UNDO, (state) => state.moves === moves) : from;

/** Plays LURD letters, and stops at a win. */
export function playOn(state: State, lurd: string): State {
  for (const move of lurd.toLowerCase()) state = SOKOBAN.free.step(state, move as Input);
  return state;
}

const deadlocks = new WeakMap<State['boxes'], Deadlock | undefined>();

/** Worked out once for each push, since walking changes nothing. */
export function deadlockOf(state: State): Deadlock | undefined {
  if (!deadlocks.has(state.boxes)) deadlocks.set(state.boxes, findDeadlock(state.level, state));
  return deadlocks.get(state.boxes);
}

export const beforeDeadlock = (from: State): State => stepUntil(from, UNDO, (state) => !deadlockOf(state));
