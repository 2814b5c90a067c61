import { InputError } from '../../../core/errors';
import type { CommandOf, Keymap } from '../../../shell/keys/keymap';
import { leaderboardOf } from '../../../shell/leaderboards';
import type { App, CommonCommand, Mode, Pointer } from '../../../shell/mode';
import { PromptMode } from '../../../shell/modes/prompt';
import { RankingsMode } from '../../../shell/modes/rankings';
import { listAround, moveSelection } from '../../../shell/selection';
import type { Page, Row } from '../../../shell/view';
import { editCopy } from '../editor/start';
import { type Entry, judge } from '../engine/collection';
import { BROWSE_KEYS } from '../free/keys';
import { Attempts } from '../free/saved-attempts';
import { contestOf, explainProblem, levelTable, previewOf, rulesFor } from '../levels';
import { bestPanel, formatStars, solutionsOn, starsOn } from '../solutions';
import { takingOver } from '../start';
import { SolvedCounter } from './items';
import type { LevelSource } from './level-files';
import { LibraryMode } from './library';

type Command = CommandOf<typeof BROWSE_KEYS>;

/** The levels of one collection, with a preview. */
export class BrowseMode implements Mode<Command> {
  hasEdited = false;
  private readonly levels: readonly Entry[];
  /** The indexes of the levels that are listed: all, or those that match the search. */
  private listed: readonly number[];
  private search = '';
  private readonly census: SolvedCounter;

  constructor(
    private readonly app: App,
    private readonly source: LevelSource,
    private selected: number,
    private readonly play: (index: number) => void,
    private readonly isInLibrary = false,
  ) {
    this.census = new SolvedCounter(app);
    this.levels = source.collection.levels;
    this.listed = [...this.levels.keys()];
  }

  keymap(): Keymap<Command> {
    return BROWSE_KEYS;
  }

  shown(): void {
    this.census.start([this.source]);
  }

  hidden(): void {
    this.census.stop();
  }

  /** Esc ends a search before it closes the list. */
  intercept(key: string): boolean {
    if (key !== 'escape' || this.search === '') return false;
    this.filter('');
    return true;
  }

  run(command: Exclude<Command, CommonCommand>): void {
    const { app, source, index } = this;
    const { level, problem } = judge(this.entry());
    switch (command) {
      case 'play':
        return problem ? app.notify(explainProblem(problem, app.t), 'danger') : this.play(index);
      case 'unsolved':
        return this.nextUnsolved();
      case 'search':
        return app.push(
          new PromptMode(app, {
            title: app.t.library.searchTitle,
            text: app.t.library.searchText,
            accept: (text) => this.filter(text),
          }),
        );
      case 'collections':
        return this.isInLibrary ? app.close(this) : app.replace(this, new LibraryMode(app, source));
      case 'edit':
        this.hasEdited = true;
        return editCopy(app, this.entry());
      case 'top': {
        const rules = rulesFor(source, app.settings.rules);
        const extras = rules === 'free' ? takingOver(app, source, index) : {};
        if (level) app.push(new RankingsMode(app, [levelTable(level, index + 1, rules, app.t)], () => extras));
        return;
      }
      default:
        this.selected = moveSelection(this.selected, this.listed.length, command);
    }
  }

  point({ action, item, cell }: Pointer): void {
    if (action !== 'down') return;
    if (item === this.selected || cell !== undefined) this.run('play');
    else this.selected = item ?? this.selected;
  }

  entry(): Entry {
    return this.levels[this.index];
  }

  page(): Page {
    const { app, source, listed, search } = this;
    const { library, free, sokoban } = app.t;
    const entry = this.entry();
    const { level, problem } = judge(entry);
    const author = entry.author || source.collection.author;
    const facts = [
      { label: library.size, value: level ? `${level.width}x${level.height}` : '-' },
      { label: sokoban.boxes, value: String(level?.boxes.size ?? '-') },
    ];
    const about = [entry.title, author && library.by(author)].filter(Boolean).join(' · ');
    const title = search
      ? library.matches(search, listed.length)
      : library.progress(this.census.solvedIn(source), listed.length);
    return {
      title: library.title.toUpperCase(),
      subtitle: source.title,
      list: listAround(title, listed.length, this.selected, (row) => this.rowOf(listed[row])),
      board: previewOf(entry),
      panels: [{ title: free.level(this.index + 1), rows: facts }, bestPanel(app, entry)],
      leaderboard: level && leaderboardOf(app, contestOf(rulesFor(source, app.settings.rules), level)),
      status: problem ? { text: explainProblem(problem, app.t), tone: 'danger' } : { text: about, tone: 'muted' },
    };
  }

  private get index(): number {
    return this.listed[this.selected];
  }

  private rowOf(index: number): Row {
    const { app } = this;
    const entry = this.levels[index];
    const number = String(index + 1);
    const label = `${number.padStart(String(this.levels.length).length)} ${entry.title === number ? '' : entry.title}`;
    const { level } = judge(entry);
    if (!level) return { label, value: '!', tone: 'danger' };
    const stars = starsOn(app, entry);
    if (solutionsOn(app, entry).length > 0) return { label, value: stars ? formatStars(stars) : '✓', tone: 'good' };
    return { label, value: new Attempts(app.ports.store, app.player, level).has('attempt') ? '·' : '' };
  }

  private nextUnsolved(): void {
    const { listed, levels } = this;
    for (let step = 1; step <= listed.length; step++) {
      const row = (this.selected + step) % listed.length;
      const entry = levels[listed[row]];
      if (!judge(entry).level || solutionsOn(this.app, entry).length > 0) continue;
      this.selected = row;
      return;
    }
    this.app.notify(this.app.t.library.allSolved, 'good');
  }

  /** A level's number goes to that level; any other text narrows the list. */
  private filter(text: string): void {
    const numbered = /^\d+$/.test(text) && this.levels[Number(text) - 1] ? Number(text) - 1 : undefined;
    const search = numbered === undefined ? text : '';
    const matches = ({ title, author }: Entry): boolean =>
      `${title}\n${author}`.toLowerCase().includes(search.toLowerCase());
    const listed = [...this.levels.keys()].filter((index) => matches(this.levels[index]));
    if (listed.length === 0) throw new InputError(this.app.t.library.noMatch(text));
    this.selected = Math.max(0, listed.indexOf(numbered ?? this.index));
    [this.listed, this.search] = [listed, search];
  }
}
