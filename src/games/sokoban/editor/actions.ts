import { InputError } from '../../../core/errors';
import { LIMITS } from '../../../core/limits';
import type { App } from '../../../shell/mode';
import { PromptMode } from '../../../shell/modes/prompt';
import { type Entry, judge } from '../engine/collection';
import { emptyRoom, resize } from '../engine/drafting/reshape';
import { boardOf, withMargin } from '../engine/drafting/sheet';
import { COURSE_LIMITS } from '../engine/formats/course';
import { checkLevelCount } from '../engine/formats/limits';
import { parseCollection } from '../engine/formats/parse';
import { oneLine } from '../engine/formats/safe-text';
import { sizeOf } from '../engine/level';
import { explainProblem } from '../levels';
import { type LevelDocument, newLevel } from './level-document';
import { SaveDialogs } from './save-dialogs';
import { TestPlayMode } from './test-play';

const SMALLEST_SIDE = 3;

/** What the drawing screen and the list of levels both do. Each method throws an InputError if it cannot be done. */
export class EditorActions {
  readonly saving: SaveDialogs;
  readonly actions = {
    undo: (): void => this.step(this.manuscript.work.undo(), this.app.t.sokoban.nothingToUndo),
    redo: (): void => this.step(this.manuscript.work.redo(), this.app.t.free.nothingToRedo),
    title: (): void => this.askCaption('title', 'level'),
    author: (): void => this.askCaption('author', 'level'),
    add: (): void => this.insert([newLevel()]),
    try: (): void => this.testPlay(),
    save: (): void => this.saving.save(),
    saveAs: (): void => this.saving.saveAs(),
    leave: (): void => this.saving.leave((said) => this.app.quit(said)),
  };

  constructor(
    readonly app: App,
    readonly manuscript: LevelDocument,
  ) {
    this.saving = new SaveDialogs(app, manuscript);
  }

  /** Adds copies after the open level. */
  insert(entries: readonly Entry[]): void {
    const { collection, index } = this.manuscript.work;
    this.place(entries, collection.levels, index + 1);
  }

  /** Adds copies after the last level, or in place of the empty room that a new file starts with. */
  append(entries: readonly Entry[]): void {
    const { levels } = this.manuscript;
    this.place(entries, levels, levels.length);
  }

  paste(text: string): void {
    const { levels } = parseCollection(text);
    this.append(levels);
    this.app.notify(this.app.t.editor.pasted(levels.length));
  }

  askCaption(field: 'title' | 'author', of: 'level' | 'collection'): void {
    const { app } = this;
    const { work, format } = this.manuscript;
    if (format === 'map') return app.notify(app.t.editor.courseCaptions);
    app.push(
      new PromptMode(app, {
        title: app.t.editor.captions[of][field],
        initial: (of === 'level' ? work.entry : work.collection)[field],
        accept: (text) => work.caption(field, of, oneLine(text)),
      }),
    );
  }

  askSize(): void {
    const { app } = this;
    const { editor } = app.t;
    const { work } = this.manuscript;
    const board = boardOf(work.sheet);
    const accept = (text: string): void => {
      const sides = /^(\d+)\D+(\d+)$/.exec(text)?.slice(1).map(Number);
      if (!sides?.every((side) => side >= SMALLEST_SIDE && side <= LIMITS.boardSide))
        throw new InputError(editor.badSize(SMALLEST_SIDE, LIMITS.boardSide));
      const size = { width: sides[0], height: sides[1] };
      work.draw(
        withMargin({ ...work.sheet, rows: board.length > 0 ? resize(board, size) : emptyRoom(size) }).sheet.rows,
      );
    };
    const { width, height } = sizeOf(board);
    app.push(new PromptMode(app, { title: editor.resizeTitle, text: editor.resizeText(width, height), accept }));
  }

  private place(entries: readonly Entry[], among: readonly Entry[], at: number): void {
    const { work, format } = this.manuscript;
    const count = among.length + entries.length;
    if (format === 'map' && count > COURSE_LIMITS.maps)
      throw new InputError(this.app.t.editor.courseFull(COURSE_LIMITS.maps));
    checkLevelCount(count);
    // Notes of its own make a level new, and not an edit of the one that it was copied from.
    const copies = entries.map((entry) => ({
      ...entry,
      notes: [...entry.notes],
      ...(format === 'map' && { title: '', author: '' }),
    }));
    work.arrange({ levels: [...among.slice(0, at), ...copies, ...among.slice(at)] }, at);
  }

  private step(isDone: boolean, otherwise: string): void {
    if (!isDone) this.app.notify(otherwise);
  }

  private testPlay(): void {
    const { level, problem } = judge(this.manuscript.work.entry);
    if (problem) throw new InputError(explainProblem(problem, this.app.t));
    this.app.push(new TestPlayMode(this.app, this.manuscript, level, this.actions.leave));
  }
}
