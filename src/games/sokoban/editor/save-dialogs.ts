import { InputError } from '../../../core/errors';
import type { App } from '../../../shell/mode';
import { PromptMode } from '../../../shell/modes/prompt';
import { QuestionMode } from '../../../shell/modes/question';
import { type EditedFile, levelFiles } from '../library/level-files';
import { messages } from '../text';
import { OVERWRITE_KEYS, UNSAVED_KEYS } from './keys';
import { type LevelDocument, nameOf } from './level-document';

type Then = (said: string) => void;

/** The questions between the work and its file. `then` runs only once the work has been written. */
export class SaveDialogs {
  constructor(
    private readonly app: App,
    private readonly document: LevelDocument,
  ) {}

  save(then?: Then): void {
    const { file } = this.document;
    if (file.isArchive) this.saveAs(then);
    else this.writeOrAsk(file, then);
  }

  saveAs(then?: Then): void {
    const { app } = this;
    const { editor } = messages(app);
    const { file } = this.document;
    const accept = (path: string): void => {
      if (!path) throw new InputError(editor.needsName);
      const other = levelFiles(app.ports.files).edit(path);
      if (other.path !== file.path) return this.writeOrAsk(other, then);
      if (file.isArchive) throw new InputError(editor.archiveText);
      this.save(then);
    };
    const text = file.isArchive ? editor.archiveText : editor.saveAsText;
    const initial = `${file.path.replace(/(\.\w+)?(\.gz)?$/, '')}${/\.sok(\.gz)?$/.test(file.path) ? '-2' : ''}.sok`;
    app.push(new PromptMode(app, { title: editor.saveAsTitle, text, initial, isPath: true, accept }));
  }

  /** Asks about unsaved work first. `go` is given what there is to say of it. */
  leave(go: Then): void {
    const { app, document } = this;
    const { editor } = messages(app);
    if (!document.isUnsaved) return go('');
    const name = nameOf(document.file);
    app.push(
      new QuestionMode(app, UNSAVED_KEYS, [{ text: editor.unsavedText(name) }], {
        save: () => this.save(go),
        keep: () => document.keepDraft() && go(editor.draftKept(name)),
        discard: () => {
          document.abandon();
          go('');
        },
      }),
    );
  }

  private writeOrAsk(file: EditedFile, then: Then | undefined): void {
    const { app } = this;
    const { editor } = messages(app);
    this.explaining(() => {
      if (!file.hasChanged()) return this.write(file, then);
      const text = (file === this.document.file ? editor.changedOnDisk : editor.exists)(nameOf(file));
      app.push(
        new QuestionMode(app, OVERWRITE_KEYS, [{ text }], {
          saveAs: () => this.saveAs(then),
          overwrite: () => this.explaining(() => this.write(file, then)),
        }),
      );
    });
  }

  private write(file: EditedFile, then: Then | undefined): void {
    const { editor } = messages(this.app);
    const { isRecoded, droppedSolutions, unplayable } = this.document.write(file);
    const asides = [
      isRecoded && editor.recoded,
      droppedSolutions > 0 && editor.droppedSolutions(droppedSolutions),
      unplayable >= 0 && editor.unplayable(unplayable + 1),
    ].filter(Boolean);
    const said = [editor.saved(nameOf(file)), ...asides].join(' ');
    this.app.notify(said, asides.length > 0 ? 'accent' : 'good');
    then?.(said);
  }

  private explaining(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.app.notify(messages(this.app).editor.notSaved(error.message), 'danger');
    }
  }
}
