import type { Square } from '../board/board';
import { FAR } from '../board/floor';
import type { Puzzle } from '../board/puzzle';

/**
 * The targets at which a planner may take a box off the board: those that are empty at the start, or the largest group
 * of them between which a box can go both ways.
 */
export function findSinks(puzzle: Puzzle, largestGroupOnly: boolean): Square[] {
  const { board, targets, starts, budget } = puzzle;
  const isStart = board.flags(starts);
  const sinks = [...targets.keys()].filter((target) => !isStart[targets[target]]);
  if (!largestGroupOnly) return sinks.map((sink) => targets[sink]);
  const { distances } = puzzle;
  const leadsTo = (from: number, to: number): boolean =>
    [0, 1, 2, 3].some((side) => distances[(targets[from] * 4 + side) * targets.length + to] !== FAR);
  let largest: number[] = [];
  for (const sink of sinks) {
    const group = sinks.filter((other) => leadsTo(sink, other) && leadsTo(other, sink));
    if (group.length > largest.length) largest = group;
    budget.spend(sinks.length * 4);
  }
  return largest.map((sink) => targets[sink]);
}
