import type { Rows } from '../../games/sokoban/level';
import type { Answer } from '../../games/sokoban/solver/solve';
import type { App } from '../mode';
import type { Cancel } from '../ports';
import { Task } from '../task';
import { inspectionOf } from './findings';

/** How long a board has to stay as it is before the solver starts on it. */
const PAUSE_MS = 400;

const SECONDS = 15;

/** Asks the solver about the board being drawn: first for any solution, which is quick, then for the fewest pushes. */
export class Referee {
  private readonly task: Task;
  private readonly answers = new WeakMap<Rows, Answer>();
  /** The boards of which the solver has no more to say. */
  private readonly settled = new WeakSet<Rows>();
  private rows: Rows | undefined;
  private cancelPause: Cancel | undefined;

  constructor(private readonly app: App) {
    this.task = new Task(app);
  }

  answerFor(rows: Rows): Answer | undefined {
    return this.answers.get(rows);
  }

  /** With no board, it rests. */
  follow(rows: Rows | undefined): void {
    if (rows === this.rows) return;
    this.rows = rows;
    this.cancelPause?.();
    this.task.cancel();
    if (rows && !this.settled.has(rows)) this.cancelPause = this.app.after(PAUSE_MS, () => this.ask(rows));
  }

  private ask(rows: Rows): void {
    const { level, deadBoxes } = inspectionOf(rows);
    if (!level || deadBoxes.length > 0) return;
    const known = this.answers.get(rows);
    const hear = (answer: Answer): void => {
      if (!known || answer.status === 'solved') this.answers.set(rows, answer);
      if (!known && answer.status === 'solved' && answer.optimal !== 'pushes') this.ask(rows);
      else this.settled.add(rows);
    };
    const job = { kind: 'solve', rows, line: '', seconds: SECONDS, optimal: known && 'pushes' } as const;
    this.task.run(job, hear, () => hear({ status: 'gave-up' }));
  }
}
