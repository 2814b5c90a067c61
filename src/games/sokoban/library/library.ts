import type { CommandOf, Keymap } from '../../../shell/keys/keymap';
import type { App, CommonCommand, Mode, Pointer } from '../../../shell/mode';
import { PromptMode } from '../../../shell/modes/prompt';
import { listAround, moveSelection } from '../../../shell/selection';
import type { Page, Row } from '../../../shell/view';
import { LIBRARY_KEYS } from '../free/keys';
import { pastedSource } from '../free/pasting';
import { previewOf } from '../levels';
import { starsOn } from '../solutions';
import { startSokoban } from '../start';
import { BrowseMode } from './browse';
import { isChapter } from './campaign';
import { type LibraryItem, libraryItems, SolvedCounter } from './items';
import { levelFiles, type LevelSource } from './level-files';
import { placeOf } from './places';

type Command = CommandOf<typeof LIBRARY_KEYS>;

/** The collections, with the player's progress in each. */
export class LibraryMode implements Mode<Command> {
  private holdings: LibraryItem[] = [];
  private selected = 0;
  private browser: BrowseMode | undefined;
  private readonly census: SolvedCounter;

  /** `current` is listed even if it is not in the library. */
  constructor(
    private readonly app: App,
    current?: LevelSource,
  ) {
    this.census = new SolvedCounter(app);
    this.reload(current);
  }

  keymap(): Keymap<Command> {
    return LIBRARY_KEYS;
  }

  /** A level edited from the list of levels may have been saved into the library. Reading a large one takes a while. */
  shown(): void {
    if (this.browser?.hasEdited) this.reload(this.holdings[this.selected].source);
    this.browser = undefined;
    this.recount();
  }

  hidden(): void {
    this.census.stop();
  }

  run(command: Exclude<Command, CommonCommand>): void {
    const { app } = this;
    const { library } = app.t;
    const { source, error } = this.holdings[this.selected];
    const ask = (title: string, text: string, accept: (path: string) => void): void =>
      app.push(new PromptMode(app, { title, text, isPath: true, accept: (path) => path && accept(path) }));
    if (command === 'accept') return source ? this.browse(source) : app.notify(error, 'danger');
    if (command === 'openFile')
      return ask(library.openTitle, library.openText, (path) => this.browse(levelFiles(app.ports.files).open(path)));
    if (command === 'import') return ask(library.importTitle, library.importText, (path) => this.import(path));
    this.selected = moveSelection(this.selected, this.holdings.length, command);
  }

  point({ action, item }: Pointer): void {
    if (action !== 'down' || item === undefined) return;
    if (item === this.selected) this.run('accept');
    this.selected = item;
  }

  paste(text: string): void {
    this.play(pastedSource(this.app, text));
  }

  page(): Page {
    const { app, holdings } = this;
    const { library } = app.t;
    const { source, error, title } = holdings[this.selected];
    const author = source?.collection.author;
    return {
      title: library.title.toUpperCase(),
      subtitle: title,
      list: listAround(library.collections, holdings.length, this.selected, (index) => this.rowOf(holdings[index])),
      board: source && previewOf(source.collection.levels[this.placeIn(source)]),
      panels: [{ title: library.collection, rows: source ? this.factsOf(source) : [] }],
      status: source ? { text: author ? library.by(author) : '', tone: 'muted' } : { text: error, tone: 'danger' },
    };
  }

  private reload(current: LevelSource | undefined): void {
    this.holdings = libraryItems(this.app);
    const found = this.holdings.findIndex(({ source }) => source?.id === current?.id);
    this.selected = !current
      ? 0
      : found >= 0
        ? found
        : this.holdings.push({ title: current.title, source: current }) - 1;
  }

  private recount(): void {
    this.census.start(this.holdings.flatMap(({ source }) => source ?? []));
  }

  private rowOf({ title, source }: LibraryItem): Row {
    if (!source) return { label: title, value: '!', tone: 'danger' };
    const [solved, count] = [this.census.solvedIn(source), source.collection.levels.length];
    return { label: title, value: `${solved}/${count}`, tone: solved === count ? 'good' : 'plain' };
  }

  private factsOf(source: LevelSource): Row[] {
    const { library } = this.app.t;
    const { levels } = source.collection;
    const stars = isChapter(source) ? levels.flatMap((entry) => starsOn(this.app, entry) ?? []) : [];
    const earned = stars.reduce((sum, count) => sum + count, 0);
    return [
      { label: library.levels, value: String(levels.length) },
      { label: library.solved, value: String(this.census.solvedIn(source)) },
      ...(stars.length > 0
        ? [{ label: library.stars, value: `★ ${earned}/${3 * stars.length}`, tone: 'accent' as const }]
        : []),
    ];
  }

  private placeIn({ id, collection }: LevelSource): number {
    const place = placeOf(this.app.ports.store, this.app.player, id) ?? 1;
    return Math.max(1, Math.min(collection.levels.length, place)) - 1;
  }

  private browse(source: LevelSource): void {
    this.browser = new BrowseMode(this.app, source, this.placeIn(source), (index) => this.play(source, index), true);
    this.app.push(this.browser);
  }

  private play(source: LevelSource, index?: number): void {
    this.app.launch(startSokoban(this.app, source, { index, resume: 'no', from: 'menu' }));
  }

  private import(path: string): void {
    const { added, skipped } = levelFiles(this.app.ports.files).import(path);
    this.reload(added[0]);
    this.recount();
    const levels = added.reduce((sum, { collection }) => sum + collection.levels.length, 0);
    this.app.notify(this.app.t.library.imported(levels, skipped.length), 'good');
  }
}
