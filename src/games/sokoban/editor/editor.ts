import { type Point, pointOf } from '../../../core/grid';
import type { CommandOf, Keymap } from '../../../shell/keys/keymap';
import { BACK } from '../../../shell/keys/shared';
import type { App, CommonCommand, Mode, Pointer } from '../../../shell/mode';
import { WatchMode } from '../../../shell/modes/watch';
import type { Page } from '../../../shell/view';
import type { Entry } from '../engine/collection';
import { formatRows } from '../engine/formats/sok-write';
import { sizeOf } from '../engine/level';
import { replayOfLine } from '../free/watching';
import type { EditorActions } from './actions';
import { inspectionOf, SolvabilityCheck } from './checks';
import { draw } from './drawing';
import type { EditHistory } from './edit-history';
import { type DrawingCommand, EDITOR_KEYS } from './keys';
import { nameOf } from './level-document';
import { EditorLevelsMode } from './level-list';
import { headingOf, panelsOf, sheetScene, statusOf } from './page';
import { Pen } from './pen';

type Command = Exclude<CommandOf<typeof EDITOR_KEYS.vi>, CommonCommand>;
type Actions = Readonly<Record<Exclude<Command, DrawingCommand>, () => void>>;

/** The drawing screen. */
export class EditorMode implements Mode {
  private readonly app: App;
  private readonly work: EditHistory;
  private readonly pen: Pen;
  private readonly referee: SolvabilityCheck;
  private readonly actions: Actions;
  /** Where the view stays while the mouse draws: a board that scrolled would slide from under the pointer. */
  private pinned: Point | undefined;
  private isOverview = false;

  /** `isOverlay`: it lies over another screen, which Esc goes back to. `begin` runs when it is first shown. */
  constructor(
    private readonly studio: EditorActions,
    private readonly isOverlay: boolean,
    private begin: (() => void) | undefined,
  ) {
    const { app, manuscript } = studio;
    const { work } = manuscript;
    this.app = app;
    this.work = work;
    this.pen = new Pen(work);
    this.referee = new SolvabilityCheck(app);
    this.actions = {
      ...studio.actions,
      resize: () => studio.askSize(),
      levels: () => app.push(new EditorLevelsMode(studio)),
      previous: () => this.turnTo(work.index - 1),
      next: () => this.turnTo(work.index + 1),
      watch: () => this.watch(),
      overview: () => (this.isOverview = !this.isOverview),
      copyBoard: () => {
        app.copy(`${formatRows(work.entry.rows).join('\n')}\n`);
        app.notify(app.t.editor.copied);
      },
    };
  }

  keymap(): Keymap {
    const keys = EDITOR_KEYS[this.app.settings.keys];
    if (!this.isOverlay) return keys;
    return { ...keys, bindings: keys.bindings.map((binding) => (binding.command === 'menu' ? BACK : binding)) };
  }

  /** Any choice from the menu may close the editor, so the draft is written and spoken of before the menu opens. */
  intercept(key: string): boolean {
    if (key !== 'escape') return false;
    const { app } = this;
    const { manuscript, saving } = this.studio;
    if (this.pen.cancel()) return true;
    if (this.isOverlay) saving.leave((said) => this.close(said));
    else if (manuscript.isUnsaved && manuscript.keepDraft())
      app.notify(app.t.editor.draftKept(nameOf(manuscript.file)));
    return this.isOverlay;
  }

  run(command: Command): void {
    const actions: Partial<Record<Command, () => void>> = this.actions;
    const action = actions[command];
    if (!/^(brush|wheel):/.test(command)) this.pinned = undefined;
    if (action && command !== 'overview') this.pen.cancel();
    this.app.attempt(action ?? (() => draw(this.work, this.pen, command as DrawingCommand)));
  }

  point(pointer: Pointer): void {
    const { work } = this;
    if (!this.isOverview) {
      this.pinned ??= work.cursor;
      this.app.attempt(() => this.pen.point(pointer));
    } else if (pointer.action === 'down' && pointer.cell !== undefined) {
      work.moveTo(pointOf(sizeOf(work.sheet.rows), pointer.cell));
      this.isOverview = false;
    }
  }

  paste(text: string): void {
    this.pen.cancel();
    this.studio.paste(text);
  }

  shown(): void {
    const { work, begin } = this;
    work.onChange = () => this.referee.follow(work.entry.rows);
    work.onChange();
    this.begin = undefined;
    begin?.();
  }

  hidden(): void {
    this.work.onChange = undefined;
    this.referee.follow(undefined);
  }

  save(): void {
    this.studio.manuscript.keepDraft();
  }

  entry(): Entry {
    return this.work.entry;
  }

  page(): Page {
    const { work, pen } = this;
    const { manuscript } = this.studio;
    const { t } = this.app;
    const answer = this.referee.answerFor(work.entry.rows);
    return {
      ...headingOf(manuscript, t),
      board: { scene: sheetScene(work, pen, this.pinned ?? work.cursor), whole: this.isOverview },
      panels: panelsOf(work, pen, answer, t),
      status: statusOf(manuscript, pen, answer, t),
    };
  }

  private close(said: string): void {
    this.app.close(this);
    if (said) this.app.notify(said);
  }

  private turnTo(index: number): void {
    if (this.work.collection.levels[index]) this.work.open(index);
    else this.app.notify(this.app.t.free.noOtherLevel);
  }

  private watch(): void {
    const { app } = this;
    const { rows, title } = this.work.entry;
    const { level } = inspectionOf(rows);
    const answer = this.referee.answerFor(rows);
    if (!level || answer?.status !== 'solved') return app.notify(app.t.editor.noSolution);
    const subtitle = app.t.watch.by(app.t.free.solver, title || app.t.free.thisLevel);
    app.push(new WatchMode(app, replayOfLine(subtitle, level, answer.solution)));
  }
}
