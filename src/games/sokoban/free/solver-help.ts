import type { CellSet } from '../../../core/cell-set';
import type { Figure } from '../../../core/game';
import type { Cell } from '../../../core/grid';
import { BackgroundJob } from '../../../shell/background-job';
import type { Line } from '../../../shell/view';
import { directionOf, isPush } from '../engine/moves';
import { walkPath } from '../engine/paths';
import type { Rescue } from '../engine/rescue';
import { lineOf, type State, walk } from '../engine/rules';
import type { Mark } from '../engine/scene';
import type { CurrentAttempt } from './current-attempt';
import { beforeDeadlock, deadlockOf, playOn, undoTo } from './line';
import { watchLine } from './watching';

/** The next thing to do: take one box to `to`. */
export interface Advice {
  readonly box: Cell;
  readonly to: Cell;
  /** The moves that do it. */
  readonly moves: string;
  /** The moves that finish the level, these first. */
  readonly solution: string;
}

interface Push {
  /** The position just before it. */
  readonly boxes: CellSet;
  readonly keeper: Cell;
  readonly box: Cell;
  readonly to: Cell;
  /** Its place in the solution. */
  readonly at: number;
}

/** A solution that hints follow for as long as the player stays on it, however they walk between its pushes. */
export class HintedSolution {
  private readonly pushes: Push[] = [];

  constructor(
    from: State,
    private readonly solution: string,
  ) {
    [...solution].reduce((before, move, at) => {
      const after = walk(before, directionOf(move));
      const { boxes, keeper } = before;
      if (isPush(move)) this.pushes.push({ boxes, keeper, box: after.keeper, to: 2 * after.keeper - keeper, at });
      return after;
    }, from);
  }

  adviceFor(state: State): Advice | undefined {
    // The latest match, so that hints can only go forwards.
    const approach = ({ boxes, keeper }: Push): string | undefined =>
      boxes.equals(state.boxes) ? walkPath(state.level, state, keeper) : undefined;
    const index = this.pushes.findLastIndex((push) => approach(push) !== undefined);
    if (index < 0) return undefined;
    const first = this.pushes[index];
    let last = index;
    while (this.pushes[last + 1]?.box === this.pushes[last].to && this.pushes[last + 1].to !== first.box) last++;
    const way = approach(first);
    return {
      box: first.box,
      to: this.pushes[last].to,
      moves: way + this.solution.slice(first.at, this.pushes[last].at + 1),
      solution: way + this.solution.slice(first.at),
    };
  }
}

const SECONDS = 30;

/** Hints, the solver's answers and deadlock warnings. */
export class SolverHelp {
  readonly task: BackgroundJob;
  private plan: HintedSolution | undefined;
  /** The boxes as they stood when a hint was asked for. It shows until one moves. */
  private hinted: State['boxes'] | undefined;
  /** The solver's proof that these boxes are lost, with the number of moves to go back to. */
  private lost: { readonly boxes: State['boxes']; readonly backTo: number } | undefined;

  constructor(private readonly desk: CurrentAttempt) {
    this.task = new BackgroundJob(desk.app);
  }

  hint(): void {
    const shown = this.shownHint();
    if (shown) this.desk.moveTo(playOn(this.desk.state, shown.moves));
    else this.consult(() => (this.hinted = this.desk.state.boxes));
  }

  check(): void {
    const { app } = this.desk;
    this.consult(() => app.notify(app.t.free.solvable, 'good'));
  }

  solve(): void {
    const { desk } = this;
    const { t } = desk.app;
    this.consult(({ solution }) => {
      watchLine(
        desk,
        t.watch.by(t.free.solver, desk.entry.title || t.free.thisLevel),
        lineOf(desk.state) + solution,
        desk.state.moves,
      );
    });
  }

  rewind(): void {
    const { app, state } = this.desk;
    if (this.lost?.boxes === state.boxes) this.desk.moveTo(undoTo(state, this.lost.backTo));
    else if (deadlockOf(state)) this.desk.moveTo(beforeDeadlock(state));
    else return app.notify(app.t.free.noMistake);
    app.notify(app.t.free.wentBack);
  }

  marks(): Figure<Mark>[] {
    const hint = this.shownHint();
    if (!hint) return this.warning()?.boxes.map((cell) => ({ cell, tile: 'box-dead' })) ?? [];
    return [
      { cell: hint.box, tile: 'hint' },
      { cell: hint.to, tile: 'target' },
    ];
  }

  status(): Line | undefined {
    const { free } = this.desk.app.t;
    const warning = this.warning();
    if (this.task.isRunning) return this.task.status();
    if (this.shownHint()) return { text: free.hint, tone: 'accent' };
    return warning && { text: `${free.deadlocks[warning.kind]} ${free.goBack}`, tone: 'danger' };
  }

  private warning(): ReturnType<typeof deadlockOf> {
    return this.desk.app.settings.warnings === 'on' ? deadlockOf(this.desk.state) : undefined;
  }

  /** A fresh attempt has no mark, and so gets no hint left over from the last. */
  private shownHint(): Advice | undefined {
    const { assisted, state } = this.desk;
    return assisted && this.hinted === state.boxes ? this.plan?.adviceFor(state) : undefined;
  }

  /** Runs `use` if the level can be solved from here. Any answer but "gave up" is help, and marks the attempt. */
  private consult(use: (advice: Advice) => void): void {
    const { desk } = this;
    const answer = (): boolean => {
      const advice = this.plan?.adviceFor(desk.state);
      if (!advice) return false;
      desk.markAssisted();
      use(advice);
      return true;
    };
    if (answer()) return;
    const asked = desk.state;
    this.task.run({ kind: 'rescue', rows: desk.level.rows, line: lineOf(asked), seconds: SECONDS }, (rescue) => {
      if (rescue.status !== 'solvable') return this.report(rescue, asked);
      this.plan = new HintedSolution(asked, rescue.solution);
      answer();
    });
  }

  private report(rescue: Exclude<Rescue, { status: 'solvable' }>, asked: State): void {
    const { app } = this.desk;
    const { free } = app.t;
    if (rescue.status === 'unknown') return app.notify(free.gaveUp);
    this.desk.markAssisted();
    if (!rescue.back) return app.notify(rescue.hopeless ? free.hopeless : free.unsolvable, 'danger');
    const { moves, solution, proven } = rescue.back;
    this.lost = { boxes: asked.boxes, backTo: moves };
    this.plan = new HintedSolution(undoTo(asked, moves), solution);
    app.notify(`${free.unsolvable} ${free.wayBack(this.desk.state.moves - moves, proven)}`, 'danger');
  }
}
