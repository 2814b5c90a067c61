import { fingerprint } from '../../../core/fingerprint';
import type { Size } from '../../../core/grid';
import { stageLines } from '../../../core/stage-text';
import { FREE, GATE, WALL } from './digits';
import { cellsOf, findGrid, type DigitGrid, problemAt } from './find-grid';
import { firstSnake, type Snake } from './first-snake';
import { type Counts, readMission, TARGETS } from './mission';

export interface Stage extends Size {
  /** The stage's position, from 1. */
  readonly number: number;
  readonly drawn: DigitGrid;
  /** A digit for each cell, without the snake, items and gates. */
  readonly ground: string;
  readonly snake: Snake;
  readonly mission: Counts;
}

/** Throws an InputError that names the line and the cause. */
export function parseStage(text: string, number: number): Stage {
  const lines = stageLines(text).map((line) => line.trim());
  const drawn = findGrid(lines);
  const gates = cellsOf(drawn, GATE);
  if (gates.length === 1) throw problemAt(drawn, gates[0], 'only one gate (7); a stage has none, or a pair');
  if (gates.length > 2) throw problemAt(drawn, gates[2], `${gates.length} gates (7); a stage has none, or a pair`);
  return {
    number,
    width: drawn.width,
    height: drawn.height,
    drawn,
    ground: drawn.digits.replace(/[3-6]/g, FREE).replaceAll(GATE, WALL),
    snake: firstSnake(drawn),
    mission: readMission(lines, number),
  };
}

/** The number counts, because the score depends on it. */
export function stageFingerprint({ number, width, mission, drawn }: Stage): string {
  return fingerprint([number, width, ...TARGETS.map((target) => mission[target]), drawn.digits].join(' '));
}
