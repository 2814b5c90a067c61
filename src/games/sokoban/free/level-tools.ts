import type { Scene } from '../../../core/game';
import { type Cell, type Direction, OFFSETS, pointOf, type Size } from '../../../core/grid';
import type { CommandOf } from '../../../shell/keys/keymap';
import type { CommonCommand, Pointer } from '../../../shell/mode';
import type { BoardView, Line } from '../../../shell/view';
import { formatPosition } from '../engine/level';
import { STEPS } from '../engine/moves';
import { type Input, lineOf, REDO, RESTART, SOKOBAN, type State, UNDO } from '../engine/rules';
import type { CurrentAttempt } from './current-attempt';
import type { FREE_KEYS } from './keys';
import { redoAll, redoPush, undoPush } from './line';
import { PointerMoves } from './pointer-moves';
import { SolverHelp } from './solver-help';
import { Ghost, watchBest } from './watching';

const PAN = 6;

/** How a board too large for its pane is looked at: following the keeper, panned, or whole. */
export class Viewport {
  isWhole = false;
  private centre: Cell | undefined;

  pan(size: Size, keeper: Cell, direction: Direction): void {
    const from = pointOf(size, this.centre ?? keeper);
    const x = Math.max(0, Math.min(size.width - 1, from.x + OFFSETS[direction].x * PAN));
    const y = Math.max(0, Math.min(size.height - 1, from.y + OFFSETS[direction].y * PAN));
    this.lookAt(y * size.width + x);
  }

  lookAt(cell: Cell | undefined): void {
    this.centre = cell;
    this.isWhole = false;
  }

  follow(): void {
    this.centre = undefined;
  }

  on(scene: Scene): BoardView {
    return this.isWhole ? { scene, whole: true } : { scene, centre: this.centre };
  }
}

export type FreeCommand = Exclude<CommandOf<typeof FREE_KEYS.vi>, CommonCommand>;

/** The commands that stay within one level. */
export type LevelCommand = Exclude<FreeCommand, 'levels' | 'cursor' | 'previous' | 'next' | 'giveUp' | 'top'>;

/** The tools on one level's desk, and the commands that reach them. */
export class LevelTools {
  readonly hand: PointerMoves;
  readonly assistant: SolverHelp;
  private readonly ghost: Ghost;
  private readonly lens = new Viewport();

  constructor(readonly desk: CurrentAttempt) {
    this.hand = new PointerMoves(desk);
    this.assistant = new SolverHelp(desk);
    this.ghost = new Ghost(desk);
  }

  run(command: LevelCommand): void {
    const { desk, assistant } = this;
    const { app, state, level } = desk;
    const { free, sokoban } = app.t;
    const step = (input: Input): State => SOKOBAN.free.step(state, input);
    const goBack = (to: State): void => void (desk.moveTo(to) || app.notify(sokoban.nothingToUndo));
    const goOn = (to: State): void => void (desk.moveTo(to) || app.notify(free.nothingToRedo));
    switch (command) {
      case 'left':
      case 'down':
      case 'up':
      case 'right':
        return void desk.moveTo(step(STEPS[command]));
      case 'undo':
        return goBack(step(UNDO));
      case 'undoPush':
        return goBack(undoPush(state));
      case 'redo':
        return goOn(step(REDO));
      case 'redoPush':
        return goOn(redoPush(state));
      case 'redoAll':
        return goOn(redoAll(state));
      case 'restart':
        return void (desk.moveTo(step(RESTART)) && app.notify(free.restarted));
      case 'fresh':
        desk.startAfresh();
        return app.notify(free.fresh);
      case 'bringBack':
        return app.notify(desk.bringBack() ? free.broughtBack : sokoban.nothingAbandoned);
      case 'bookmark':
        return void (desk.setBookmark() && app.notify(free.bookmarked, 'good'));
      case 'toBookmark':
        return app.notify(desk.toBookmark() ? free.atBookmark : free.noBookmark);
      case 'hint':
      case 'check':
      case 'solve':
      case 'rewind':
        return assistant[command]();
      case 'warnings':
        app.configure({ warnings: app.settings.warnings === 'on' ? 'off' : 'on' });
        return app.notify(app.settings.warnings === 'on' ? free.warningsOn : free.warningsOff);
      case 'watchBest':
        return watchBest(desk);
      case 'ghost':
        return this.ghost.toggle();
      case 'overview':
        this.lens.isWhole = !this.lens.isWhole;
        return;
      case 'copyBoard':
        app.copy(`${formatPosition(level, state).join('\n')}\n`);
        return app.notify(free.copiedBoard);
      case 'copyMoves':
        app.copy(lineOf(state));
        return app.notify(free.copiedMoves);
      default:
        this.lens.pan(level, state.keeper, command.slice('pan-'.length) as Direction);
    }
  }

  /** Esc puts away whatever is out before it opens the menu. */
  intercept(key: string): boolean {
    if (key !== 'escape') return false;
    if (this.assistant.task.intercept(key) || this.hand.drop()) return true;
    const wasWhole = this.lens.isWhole;
    this.lens.isWhole = false;
    return wasWhole;
  }

  point(pointer: Pointer): void {
    if (!this.lens.isWhole) this.hand.point(pointer);
    else if (pointer.action === 'down') this.lens.lookAt(pointer.cell);
  }

  moved(before: State): void {
    this.hand.drop();
    this.lens.follow();
    this.ghost.moved();
    // The solver's answer would be for a position that is gone.
    if (before.boxes !== this.desk.state.boxes || before.moves > this.desk.state.moves) this.assistant.task.cancel();
  }

  board(): BoardView {
    const scene = SOKOBAN.free.scene(this.desk.state);
    const marks = [...this.assistant.marks(), ...this.hand.marks()];
    return this.lens.on({ ...scene, figures: [...this.ghost.marks(), ...scene.figures, ...marks] });
  }

  status(): Line | undefined {
    const overview = this.lens.isWhole ? { text: this.desk.app.t.free.overview } : undefined;
    return this.hand.status() ?? this.assistant.status() ?? overview;
  }
}
