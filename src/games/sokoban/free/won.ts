import { BackgroundJob } from '../../../shell/background-job';
import type { CommandOf, Keymap } from '../../../shell/keys/keymap';
import type { App, CommonCommand, Mode } from '../../../shell/mode';
import { WatchMode } from '../../../shell/modes/watch';
import type { Cancel } from '../../../shell/ports';
import type { Line, Overlay, Page } from '../../../shell/view';
import { parOf, starsFor } from '../engine/collection';
import { countPushes } from '../engine/moves';
import { lineOf, type State } from '../engine/rules';
import { verify } from '../engine/verify';
import { bestBy, formatCounts, formatStars, keepSolution, type Measure, movesOf, solutionsOf } from '../solutions';
import { Sparkles } from '../sparkles';
import type { CurrentAttempt } from './current-attempt';
import { WON_KEYS } from './keys';
import { replayOfLine } from './watching';

const PAR_SECONDS = 5;
const SHORTEN_SECONDS = 10;

type Command = CommandOf<typeof WON_KEYS>;

export interface Win {
  /** How the result ranked. */
  readonly verdict: Line;
  /** The level's own par is proven. One from another file is only a claim. */
  readonly trustsPar: boolean;
  readonly earnsStars: boolean;
  page(): Page;
  paste(text: string): void;
  /** Carries out a command of the game below. */
  act(command: 'next' | 'again' | 'undo' | 'levels' | 'copyMoves'): void;
}

/** A win under free rules. It stays on screen, with par, watching and shortening. */
export class WonMode implements Mode<Command> {
  private readonly app: App;
  private readonly solved: State;
  private readonly sparkles: Sparkles;
  private readonly parTask: BackgroundJob;
  private readonly shortening: BackgroundJob;
  private par: { readonly moves: number; readonly proven: boolean } | undefined;
  /** What watching shows: the solution, or its shortened form. */
  private line: string;
  private cancelPar: Cancel | undefined;

  constructor(
    private readonly desk: CurrentAttempt,
    private readonly win: Win,
  ) {
    this.app = desk.app;
    this.solved = desk.state;
    this.line = lineOf(desk.state);
    this.sparkles = new Sparkles(this.app);
    this.parTask = new BackgroundJob(this.app);
    this.shortening = new BackgroundJob(this.app);
    const moves = win.trustsPar ? parOf(desk.entry) : undefined;
    this.par = moves === undefined ? undefined : { moves, proven: true };
  }

  keymap(): Keymap<Command> {
    return WON_KEYS;
  }

  intercept(key: string): boolean {
    return this.shortening.intercept(key);
  }

  run(command: Exclude<Command, CommonCommand>): void {
    if (command === 'watch') return this.watch();
    if (command === 'shortenMoves' || command === 'shortenPushes')
      return this.shorten(command === 'shortenMoves' ? 'moves' : 'pushes');
    if (command !== 'levels' && command !== 'copyMoves') this.app.close(this);
    this.win.act(command);
  }

  paste(text: string): void {
    this.win.paste(text);
  }

  pass(): void {
    this.run('next');
  }

  shown(): void {
    this.sparkles.start();
    // By a timer, so that a script, which passes a win at once, starts no thread.
    if (!this.par) this.cancelPar = this.app.after(0, () => this.findPar());
  }

  hidden(): void {
    this.sparkles.stop();
    this.cancelPar?.();
    this.parTask.cancel();
    this.shortening.cancel();
  }

  page(): Page {
    return { ...this.sparkles.over(this.win.page()), status: this.shortening.status() };
  }

  overlay(): Overlay {
    const { sokoban, free } = this.app.t;
    const { moves, pushes } = this.solved;
    const { par } = this;
    const stars = par && this.win.earnsStars ? `${formatStars(starsFor(moves, par.moves))}  ` : '';
    const parText = par ? stars + (par.proven ? free.parProven : free.parKnown)(par.moves) : free.parWorking;
    const parLine: Line[] = par || this.parTask.isRunning ? [{ text: parText, tone: par ? 'accent' : 'muted' }] : [];
    const lines = [{ text: sokoban.solvedIn(moves, pushes) }, this.win.verdict, ...parLine];
    return { kind: 'dialog', title: sokoban.solvedTitle, lines, festive: true };
  }

  private watch(): void {
    const { app, desk } = this;
    app.push(new WatchMode(app, replayOfLine(desk.entry.title || app.t.free.thisLevel, desk.level, this.line)));
  }

  private findPar(): void {
    const { app, desk } = this;
    const own = bestBy('moves', solutionsOf(app.ports.store, app.player, desk.level));
    const stored = desk.entry.solutions.map(({ moves }) => moves).filter((moves) => verify(desk.level, moves).solves);
    const [solution] = [own ? movesOf(desk.level, own) : this.line, ...stored].sort((a, b) => a.length - b.length);
    this.parTask.run({ kind: 'par', rows: desk.level.rows, solution, seconds: PAR_SECONDS }, (answer) => {
      if (answer.status === 'solved') this.par = { moves: answer.solution.length, proven: answer.optimal === 'moves' };
    });
  }

  private shorten(by: Measure): void {
    const { app, desk } = this;
    const { free } = app.t;
    const own = lineOf(this.solved);
    this.shortening.run(
      { kind: 'optimize', rows: desk.level.rows, solution: own, by, seconds: SHORTEN_SECONDS },
      ({ solution, optimal }) => {
        const score = { moves: solution.length, pushes: countPushes(solution) };
        desk.markAssisted();
        if (formatCounts(score) === formatCounts(this.solved))
          return app.notify(optimal ? free.shortest : free.notShortened, 'good');
        keepSolution(app.ports.store, app.player, verify(desk.level, solution).state, true);
        this.line = solution;
        if (this.par && score.moves < this.par.moves) this.par = { moves: score.moves, proven: optimal === 'moves' };
        app.notify(free.shortened(formatCounts(this.solved), formatCounts(score)), 'good');
      },
    );
  }
}
