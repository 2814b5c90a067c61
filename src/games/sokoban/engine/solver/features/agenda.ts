import type { Square, Stance } from '../board/board';
import type { Budget } from '../budget';
import { NONE } from '../tables/position-table';
import { Queue } from '../tables/queue';
import { Records } from '../tables/records';
import type { Choices } from './choices';

/** The range of a score's last digit, which only breaks ties. */
export const TIES = 4096;

/** Scores are built digit by digit, the weightiest first. A value too large for its digit is cut down to fit. */
export function digit(score: number, value: number, range: number): number {
  return score * range + Math.min(value, range - 1);
}

/** Going against advice once weighs more than a score. */
const SCORES = 2 ** 45;
const HALF = 2 ** 22;

/** Most positions never get beyond their first few hauls, so the rest are listed only when they are needed. */
const SHORTLIST = 6;

// A position's fields.
const WEIGHT = 0;
const CELL = 1;
const NEXT = 2;
const ADVISED_END = 3;
const END = 4;
const IS_CUT_SHORT = 5;

// A listed haul's fields.
const FROM = 0;
const TO = 1;
const SCORE_HIGH = 2;
const SCORE_LOW = 3;

interface Cell {
  readonly key: number;
  /** Positions, by their best untried haul. */
  readonly queue: Queue;
}

/**
 * Decides which haul to try next. Positions are grouped in cells by the progress made on the way to them, and the cells
 * take turns. Within a cell, the line that has gone against advice least often comes first.
 */
export class Agenda {
  /** The haul that `take` chose. */
  from: Square = 0;
  to: Stance = 0;
  private weight = 0;
  private readonly positions: Records;
  private readonly hauls: Records;
  private readonly cells: Cell[] = [];
  private readonly cellNumbers = new Map<number, number>();
  private turns = 0;
  private rota = 0;
  private best = 0;

  constructor(
    private readonly keepsCell: boolean,
    private readonly budget: Budget,
  ) {
    this.positions = new Records(6, budget);
    this.hauls = new Records(4, budget);
  }

  /** Files the position that the haul last taken led to, or a root. Positions come in order; low keys are good. */
  file(parent: number, key: number, choices: Choices): void {
    const { positions, cells } = this;
    const position = positions.add();
    const inherits = this.keepsCell && parent !== NONE && cells[positions.get(parent, CELL)].key <= key;
    positions.set(position, CELL, inherits ? positions.get(parent, CELL) : this.cellFor(key));
    positions.set(position, WEIGHT, parent === NONE ? 0 : this.weight);
    const first = this.hauls.count;
    for (let choice; (choice = choices.takeAdvised()) !== NONE;) this.list(choices, choice);
    // With next to nothing to choose from, the best haul counts as advised.
    const isForced = this.hauls.count === first && choices.count <= 2;
    positions.set(position, ADVISED_END, this.hauls.count + Number(isForced));
    this.listBest(position, first, choices, SHORTLIST);
  }

  /** Chooses a haul, and returns the position to make it in; NONE when every haul has been tried. */
  take(): number {
    const { positions, hauls } = this;
    const cell = this.nextCell();
    if (!cell) return NONE;
    const position = cell.queue.pop();
    const haul = positions.get(position, NEXT);
    this.from = hauls.get(haul, FROM);
    this.to = hauls.get(haul, TO);
    this.weight = this.weightOf(position, haul);
    positions.set(position, NEXT, haul + 1);
    this.enqueue(position);
    this.budget.spend(20);
    return position;
  }

  /** Whether a position has used up its shortlist, and must be given to `refill`. */
  needsRefill(position: number): boolean {
    const { positions } = this;
    return (
      positions.get(position, IS_CUT_SHORT) === 1 && positions.get(position, NEXT) === positions.get(position, END)
    );
  }

  refill(position: number, choices: Choices): void {
    this.listBest(position, this.hauls.count, choices, Infinity);
  }

  private listBest(position: number, first: number, choices: Choices, limit: number): void {
    const { positions } = this;
    for (let listed = 0; listed < limit && choices.count > 0; listed++) this.list(choices, choices.takeBest());
    positions.set(position, NEXT, first);
    positions.set(position, END, this.hauls.count);
    positions.set(position, IS_CUT_SHORT, Number(choices.count > 0));
    this.enqueue(position);
  }

  private list(choices: Choices, choice: number): void {
    const { hauls } = this;
    const score = choices.takenScore;
    const haul = hauls.add();
    const high = Math.floor(score / HALF);
    hauls.set(haul, FROM, choices.from(choice));
    hauls.set(haul, TO, choices.to(choice));
    hauls.set(haul, SCORE_HIGH, high);
    hauls.set(haul, SCORE_LOW, score - high * HALF);
    this.budget.spend(5);
  }

  private weightOf(position: number, haul: number): number {
    return this.positions.get(position, WEIGHT) + (haul < this.positions.get(position, ADVISED_END) ? 0 : 1);
  }

  private enqueue(position: number): void {
    const { positions, hauls, cells } = this;
    const haul = positions.get(position, NEXT);
    if (haul === positions.get(position, END)) return;
    const score = hauls.get(haul, SCORE_HIGH) * HALF + hauls.get(haul, SCORE_LOW);
    const cell = positions.get(position, CELL);
    cells[cell].queue.push(this.weightOf(position, haul) * SCORES + score, position);
    if (cells[cell].key < cells[this.best].key) this.best = cell;
  }

  private cellFor(key: number): number {
    let cell = this.cellNumbers.get(key);
    if (cell === undefined) {
      this.budget.claim(1024);
      cell = this.cells.push({ key, queue: new Queue(this.budget) }) - 1;
      this.cellNumbers.set(key, cell);
    }
    return cell;
  }

  /** Every other turn goes to the best cell. */
  private nextCell(): Cell | undefined {
    const { cells } = this;
    if (cells.length === 0) return undefined;
    if (cells[this.best].queue.size === 0) {
      cells.forEach(({ key, queue }, cell) => {
        if (queue.size > 0 && (cells[this.best].queue.size === 0 || key < cells[this.best].key)) this.best = cell;
      });
      if (cells[this.best].queue.size === 0) return undefined;
    }
    if (this.turns++ % 2 === 0) return cells[this.best];
    do this.rota = (this.rota + 1) % cells.length;
    while (cells[this.rota].queue.size === 0);
    return cells[this.rota];
  }
}
