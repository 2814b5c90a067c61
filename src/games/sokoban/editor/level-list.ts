import { forEachOf, HandledKeys } from '../../../shell/keys/keymap';
import type { Mode, Pointer } from '../../../shell/mode';
import { listAround, MOTIONS, moveSelection } from '../../../shell/selection';
import type { Page, Row } from '../../../shell/view';
import { type Entry, judge } from '../engine/collection';
import { previewOf } from '../levels';
import { KEY_LAYOUT } from '../settings';
import { messages } from '../text';
import type { EditorActions } from './actions';
import { countsOf, faultsOf, inspectionOf } from './checks';
import { EDITOR_LEVELS_KEYS } from './keys';
import { headingOf } from './page';

function rowOf(levels: readonly Entry[], index: number): Row {
  const label = `${String(index + 1).padStart(String(levels.length).length)} ${levels[index].title}`;
  return judge(levels[index]).problem ? { label, value: '!', tone: 'danger' } : { label };
}

/** The levels of the file being edited: to choose, add, copy, reorder and delete. */
export class EditorLevelsMode implements Mode {
  readonly keys: HandledKeys;

  constructor(private readonly actions: EditorActions) {
    const { app } = actions;
    const { edits } = actions.document;
    this.keys = HandledKeys.of(() => EDITOR_LEVELS_KEYS[app.setting(KEY_LAYOUT)], {
      ...actions.handlers,
      ...forEachOf(MOTIONS, (motion) => edits.open(moveSelection(edits.index, edits.collection.levels.length, motion))),
      accept: () => app.close(this),
      duplicate: () => actions.insert([edits.entry]),
      remove: () => this.remove(),
      earlier: () => this.shift(edits.index - 1),
      later: () => this.shift(edits.index + 1),
      setTitle: () => actions.askCaption('title', 'collection'),
      setAuthor: () => actions.askCaption('author', 'collection'),
    });
  }

  point({ action, item, cell }: Pointer): void {
    const { edits } = this.actions.document;
    if (action !== 'down') return;
    if (item === edits.index || cell !== undefined) this.actions.app.close(this);
    else edits.open(item ?? edits.index);
  }

  paste(text: string): void {
    this.actions.paste(text);
  }

  page(): Page {
    const { document } = this.actions;
    const t = messages(this.actions.app);
    const { collection, index, entry } = document.edits;
    const { levels, title, author } = collection;
    return {
      ...headingOf(document, t),
      list: listAround(title || t.editor.levelsTitle, levels.length, index, (row) => rowOf(levels, row)),
      board: previewOf(entry),
      panels: [{ title: t.free.level(index + 1), rows: countsOf(inspectionOf(entry.rows), t) }],
      status: faultsOf(entry, document.format, t)[0] ?? { text: author && t.library.by(author), tone: 'muted' },
    };
  }

  private remove(): void {
    const { app, document } = this.actions;
    const { collection, index } = document.edits;
    if (collection.levels.length === 1) return app.notify(messages(app).editor.lastLevel);
    document.edits.arrange({ levels: collection.levels.toSpliced(index, 1) }, index);
    app.notify(messages(app).editor.removed(index + 1));
  }

  private shift(to: number): void {
    const { edits } = this.actions.document;
    const { levels } = edits.collection;
    if (levels[to]) edits.arrange({ levels: levels.with(edits.index, levels[to]).with(to, edits.entry) }, to);
  }
}
