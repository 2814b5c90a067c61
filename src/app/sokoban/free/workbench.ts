import type { Direction } from '../../../core/grid';
import { formatPosition } from '../../../games/sokoban/level';
import { STEPS } from '../../../games/sokoban/moves';
import { type Input, lineOf, REDO, RESTART, SOKOBAN, type State, UNDO } from '../../../games/sokoban/rules';
import type { FREE_KEYS } from '../../keys/free';
import type { CommandOf } from '../../keys/keymap';
import type { CommonCommand, Pointer } from '../../mode';
import type { Board, Line } from '../../view';
import { Assistant } from './assistant';
import type { Desk } from './desk';
import { Hand } from './hand';
import { Lens } from './lens';
import { redoAll, redoPush, undoPush } from './line';
import { Ghost, watchBest } from './watching';

export type FreeCommand = Exclude<CommandOf<typeof FREE_KEYS.vi>, CommonCommand>;

/** The commands that stay within one level. */
export type LevelCommand = Exclude<FreeCommand, 'levels' | 'cursor' | 'previous' | 'next' | 'giveUp' | 'top'>;

/** The tools on one level's desk, and the commands that reach them. */
export class Workbench {
  readonly hand: Hand;
  readonly assistant: Assistant;
  private readonly ghost: Ghost;
  private readonly lens = new Lens();

  constructor(readonly desk: Desk) {
    this.hand = new Hand(desk);
    this.assistant = new Assistant(desk);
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

  board(): Board {
    const scene = SOKOBAN.free.scene(this.desk.state);
    const marks = [...this.assistant.marks(), ...this.hand.marks()];
    return this.lens.on({ ...scene, figures: [...this.ghost.marks(), ...scene.figures, ...marks] });
  }

  status(): Line | undefined {
    const overview = this.lens.isWhole ? { text: this.desk.app.t.free.overview } : undefined;
    return this.hand.status() ?? this.assistant.status() ?? overview;
  }
}
