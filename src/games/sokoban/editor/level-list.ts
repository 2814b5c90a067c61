import type { CommandOf, Keymap } from '../../../shell/keys/keymap';
import type { CommonCommand, Mode, Pointer } from '../../../shell/mode';
import { listAround, moveSelection } from '../../../shell/selection';
import type { Page, Row } from '../../../shell/view';
import { type Entry, judge } from '../engine/collection';
import { previewOf } from '../levels';
import type { EditorActions } from './actions';
import { countsOf, faultsOf, inspectionOf } from './checks';
import { EDITOR_LEVELS_KEYS } from './keys';
import { headingOf } from './page';

type Command = CommandOf<typeof EDITOR_LEVELS_KEYS.vi>;

function rowOf(levels: readonly Entry[], index: number): Row {
  const label = `${String(index + 1).padStart(String(levels.length).length)} ${levels[index].title}`;
  return judge(levels[index]).problem ? { label, value: '!', tone: 'danger' } : { label };
}

/** The levels of the file being edited: to choose, add, copy, reorder and delete. */
export class EditorLevelsMode implements Mode<Command> {
  constructor(private readonly studio: EditorActions) {}

  keymap(): Keymap<Command> {
    return EDITOR_LEVELS_KEYS[this.studio.app.settings.keys];
  }

  run(command: Exclude<Command, CommonCommand>): void {
    this.studio.app.attempt(() => this.perform(command));
  }

  point({ action, item, cell }: Pointer): void {
    const { work } = this.studio.manuscript;
    if (action !== 'down') return;
    if (item === work.index || cell !== undefined) this.run('accept');
    else work.open(item ?? work.index);
  }

  paste(text: string): void {
    this.studio.paste(text);
  }

  page(): Page {
    const { manuscript } = this.studio;
    const { t } = this.studio.app;
    const { collection, index, entry } = manuscript.work;
    const { levels, title, author } = collection;
    return {
      ...headingOf(manuscript, t),
      list: listAround(title || t.editor.levelsTitle, levels.length, index, (row) => rowOf(levels, row)),
      board: previewOf(entry),
      panels: [{ title: t.free.level(index + 1), rows: countsOf(inspectionOf(entry.rows), t) }],
      status: faultsOf(entry, manuscript.format, t)[0] ?? { text: author && t.library.by(author), tone: 'muted' },
    };
  }

  private perform(command: Exclude<Command, CommonCommand>): void {
    const { studio } = this;
    const { work } = studio.manuscript;
    switch (command) {
      case 'accept':
        return studio.app.close(this);
      case 'duplicate':
        return studio.insert([work.entry]);
      case 'remove':
        return this.remove();
      case 'earlier':
      case 'later':
        return this.shift(work.index + (command === 'later' ? 1 : -1));
      case 'setTitle':
      case 'setAuthor':
        return studio.askCaption(command === 'setTitle' ? 'title' : 'author', 'collection');
      case 'previous':
      case 'next':
      case 'pageUp':
      case 'pageDown':
      case 'first':
      case 'last':
        return work.open(moveSelection(work.index, work.collection.levels.length, command));
      default:
        return studio.actions[command]();
    }
  }

  private remove(): void {
    const { app, manuscript } = this.studio;
    const { collection, index } = manuscript.work;
    if (collection.levels.length === 1) return app.notify(app.t.editor.lastLevel);
    manuscript.work.arrange({ levels: collection.levels.toSpliced(index, 1) }, index);
    app.notify(app.t.editor.removed(index + 1));
  }

  private shift(to: number): void {
    const { work } = this.studio.manuscript;
    const { levels } = work.collection;
    if (levels[to]) work.arrange({ levels: levels.with(work.index, levels[to]).with(to, work.entry) }, to);
  }
}
