import type { PlayedLevel } from '../../../core/playback';
import { record } from '../../../core/recording';
import type { Keymap } from '../../../shell/keys/keymap';
import { rankLine, submit, topOf } from '../../../shell/leaderboards';
import type { App, Pointer } from '../../../shell/mode';
import { QuestionMode } from '../../../shell/modes/question';
import { WatchMode } from '../../../shell/modes/watch';
import type { Line, Page } from '../../../shell/view';
import type { Entry } from '../engine/collection';
import { isSolved, lineOf, SOKOBAN, type State } from '../engine/rules';
import { GIVE_UP_KEYS } from '../keys';
import { contestOf, firstPlayable, playableFrom } from '../levels';
import { BrowseMode } from '../library/browse';
import { chapterAfter, isChapter, playChapter } from '../library/campaign';
import type { LevelSource } from '../library/level-files';
import { keepPlace, placeOf } from '../library/places';
import { congratulations, type Progress, type SokobanPlay, type StartOptions } from '../play';
import { keepSolution } from '../solutions';
import { TopPrompt } from '../top-prompt';
import { CurrentAttempt } from './current-attempt';
import { FREE_KEYS } from './keys';
import { type FreeCommand, LevelTools } from './level-tools';
import { freePage } from './page';
import { looksLikeMoves, pastedSource, pasteMoves } from './pasting';
import { CursorMode } from './pointer-moves';
import { replayOfLine, takeOver } from './watching';
import { WonMode } from './won';

/** Sokoban by free rules: any level of a collection, in any order. */
export class FreeMode implements SokobanPlay {
  readonly isScriptable = true;
  lastWin: Progress | undefined;
  private index = 0;
  private bench: LevelTools;
  private isFinished = false;

  constructor(
    private readonly app: App,
    private readonly source: LevelSource,
    private readonly options: StartOptions,
  ) {
    const place = options.resume === 'no' ? undefined : placeOf(app.ports.store, app.player, source.id);
    this.bench = this.open(options.index ?? (place ?? 1) - 1);
  }

  get isBusy(): boolean {
    return this.bench.assistant.task.isRunning;
  }

  get checkpoint(): CurrentAttempt['bookmark'] {
    return this.bench.desk.bookmark;
  }

  keymap(): Keymap {
    return FREE_KEYS[this.app.settings.keys];
  }

  intercept(key: string): boolean {
    return this.bench.intercept(key);
  }

  run(command: FreeCommand): void {
    const { app, source, bench } = this;
    switch (command) {
      case 'levels':
        return app.push(new BrowseMode(app, source, this.index, (index) => this.comeBack(index)));
      case 'cursor':
        return app.push(new CursorMode(bench.desk, bench.hand, () => this.page()));
      case 'previous':
      case 'next':
        return this.turn(command === 'next' ? 1 : -1);
      case 'giveUp':
        return app.push(
          new QuestionMode(app, GIVE_UP_KEYS, [], { restart: () => bench.run('restart'), pass: () => this.goOn() }),
        );
      case 'top':
        return app.push(
          new TopPrompt(app, source, 'free', ({ level = 1 }) => ({
            takeOver: (take, at) => this.takeOver(level - 1, take, at),
          })),
        );
      default:
        bench.run(command);
    }
  }

  point(pointer: Pointer): void {
    this.bench.point(pointer);
  }

  paste(text: string): void {
    const { app } = this;
    if (looksLikeMoves(text)) return pasteMoves(this.bench.desk, text);
    // It may be this very board, whose attempt the new game reads from disk.
    this.save();
    app.launch(new FreeMode(app, pastedSource(app, text), { resume: 'no', from: 'menu' }));
  }

  /** Whatever covers the game may start this level again, and must find its attempt on disk. Not so in a script. */
  hidden(): void {
    this.bench.assistant.task.cancel();
    if (this.options.from !== 'script') this.save();
  }

  save(): void {
    if (this.bench.desk.isUnsaved) this.keepPlace();
    this.bench.desk.save();
  }

  page(rank?: number): Page {
    return freePage(this.bench, this.progress(), this.options.series, rank);
  }

  entry(): Entry {
    return this.bench.desk.entry;
  }

  progress(): Progress {
    return {
      source: this.source,
      rules: 'free',
      index: this.index,
      state: this.bench.desk.state,
      isFinished: this.isFinished,
    };
  }

  /** Carries on from a step of a watched solution. */
  takeOver(index: number, take: PlayedLevel, position: number): void {
    this.comeBack(index);
    takeOver(this.bench.desk, take, position);
  }

  private open(from: number): LevelTools {
    const { app, source } = this;
    const { index, level } = firstPlayable(source, from);
    this.index = index;
    const desk = new CurrentAttempt(
      app,
      source.collection.levels[index],
      level,
      (before) => this.moved(before),
      this.options.from === 'script',
    );
    if (desk.state.moves > 0) app.notify(app.t.free.resumed);
    return new LevelTools(desk);
  }

  private switchTo(index: number): void {
    this.hidden();
    this.save();
    this.bench = this.open(index);
    this.keepPlace();
  }

  private comeBack(index: number): void {
    this.app.reveal(this);
    if (index !== this.index || isSolved(this.bench.desk.state)) this.switchTo(index);
  }

  private keepPlace(): void {
    const { app, source } = this;
    if (source.path) keepPlace(app.ports.store, { player: app.player, collection: source.id, level: this.index + 1 });
  }

  private turn(step: 1 | -1): void {
    const other = playableFrom(this.source, this.index + step, step);
    if (other) this.switchTo(other.index);
    else if (step > 0 && (this.options.series?.next || this.nextChapter())) this.goOn();
    else this.app.notify(this.app.t.free.noOtherLevel);
  }

  /** To the next level, or to whatever follows the last. */
  private goOn(): void {
    const { app, options } = this;
    const next = playableFrom(this.source, this.index + 1);
    if (next) return this.switchTo(next.index);
    if (options.series?.next) return app.replace(this, options.series.next());
    if (options.from === 'script') {
      this.isFinished = true;
      return app.quit(congratulations(app.player));
    }
    const chapter = this.nextChapter();
    if (chapter) {
      app.replace(this, playChapter(app, chapter));
      return app.notify(app.t.free.nextChapter(chapter.title), 'good');
    }
    this.switchTo(this.index);
    if (options.series) return app.press('escape');
    this.run('levels');
    app.notify(app.t.free.lastLevel, 'good');
  }

  private nextChapter(): LevelSource | undefined {
    return this.options.from === 'script' ? undefined : chapterAfter(this.app, this.source);
  }

  private moved(before: State): void {
    this.bench.moved(before);
    if (isSolved(this.bench.desk.state)) this.win();
    else if (isSolved(before)) this.app.reveal(this);
  }

  private win(): void {
    const { app, bench, source } = this;
    const { state, level, assisted, entry } = bench.desk;
    const line = lineOf(state);
    const contest = contestOf('free', level);
    const rank = assisted ? undefined : submit(app, contest, [record(SOKOBAN.free, level, 0, line.toLowerCase())]);
    keepSolution(app.ports.store, app.player, state, assisted);
    this.options.series?.won?.(assisted);
    this.lastWin = this.progress();
    const show = replayOfLine(app.t.watch.by(app.player, entry.title || app.t.free.level(this.index + 1)), level, line);
    app.watchLast = () => app.push(new WatchMode(app, show));

    const stands = !rank && topOf(app.ports.store, contest).some(({ name }) => name === app.player);
    const aside = assisted ? app.t.free.notRanked : stands ? app.t.free.bestStands : undefined;
    const verdict: Line = aside ? { text: aside, tone: 'muted' } : rankLine(app.t, rank);
    app.reveal(this);
    app.push(
      new WonMode(bench.desk, {
        verdict,
        trustsPar: isChapter(source),
        earnsStars: !assisted,
        page: () => this.page(rank),
        paste: (text) => this.paste(text),
        act: (command) =>
          command === 'next' ? this.goOn() : command === 'again' ? bench.desk.startAfresh() : this.run(command),
      }),
    );
  }
}
