import type { App } from '../../../shell/mode';
import type { Entry } from '../engine/collection';
import type { Level } from '../engine/level';
import { isSolved, SOKOBAN, type State } from '../engine/rules';
import { BatchedSave } from '../play';
import { type Attempt, Attempts } from './saved-attempts';

/** One level of free play: the attempt at it, its bookmark, and their keeping. The tools all work through it. */
export class CurrentAttempt {
  readonly bookmark: BatchedSave<Attempt>;
  private attempt: Attempt;
  private saved: Attempt;
  private abandoned: Attempt | undefined;
  private readonly attempts: Attempts;

  /** `onMove` hears of every change of position. */
  constructor(
    readonly app: App,
    readonly entry: Entry,
    readonly level: Level,
    private readonly onMove: (before: State) => void,
    isScripted: boolean,
  ) {
    this.attempts = new Attempts(app.ports.store, app.player, level);
    this.bookmark = new BatchedSave((attempt) => this.attempts.save('bookmark', attempt), isScripted);
    const stored = this.attempts.load('attempt');
    this.attempt = this.saved = stored && !isSolved(stored.state) ? stored : this.blank();
  }

  get state(): State {
    return this.attempt.state;
  }

  get assisted(): boolean {
    return this.attempt.assisted;
  }

  /** False when that changes nothing. */
  moveTo(state: State): boolean {
    const isChange = state !== this.state;
    if (isChange) this.adopt({ state, assisted: this.assisted });
    return isChange;
  }

  /** Leaves the current line for another. */
  leapTo(state: State): void {
    this.changeFor({ state, assisted: false });
  }

  /** The mark also goes on the lines that a key would bring back, or `n` and then that key would wash it off. */
  markAssisted(): void {
    if (this.assisted) return;
    this.attempt = { ...this.attempt, assisted: true };
    this.abandoned &&= { ...this.abandoned, assisted: true };
    const bookmark = this.bookmarked();
    if (bookmark && !bookmark.assisted) this.bookmark.save({ ...bookmark, assisted: true });
  }

  /** The only thing that ends the assisted mark. */
  startAfresh(): void {
    this.setAside();
    this.adopt(this.blank());
  }

  /** The two lines change places, so that a stray `z` loses nothing either. */
  bringBack(): boolean {
    const { abandoned } = this;
    this.abandoned = undefined;
    if (abandoned) this.changeFor(abandoned);
    return abandoned !== undefined;
  }

  setBookmark(): boolean {
    return this.bookmark.save(this.attempt);
  }

  toBookmark(): boolean {
    const bookmark = this.bookmarked();
    if (bookmark) this.changeFor(bookmark);
    return bookmark !== undefined;
  }

  get isUnsaved(): boolean {
    return this.attempt !== this.saved;
  }

  save(): void {
    this.bookmark.endBurst();
    if (!this.isUnsaved) return;
    const { state, assisted } = this.attempt;
    const isUnfinished = !isSolved(state) && (state.done || state.undone || assisted);
    if (this.attempts.save('attempt', isUnfinished ? this.attempt : undefined)) this.saved = this.attempt;
  }

  private bookmarked(): Attempt | undefined {
    return this.bookmark.held ?? this.attempts.load('bookmark');
  }

  /** Keeps the current line, if there is one, for `bringBack`. */
  private setAside(): void {
    const { done, undone } = this.state;
    if (done || undone) this.abandoned = isSolved(this.state) ? undefined : this.attempt;
  }

  /** Help on either line marks the result. */
  private changeFor({ state, assisted }: Attempt): void {
    if (state !== this.state) this.setAside();
    this.adopt({ state, assisted: assisted || this.assisted });
  }

  private adopt(attempt: Attempt): void {
    const before = this.state;
    this.attempt = attempt;
    this.onMove(before);
  }

  private blank(): Attempt {
    return { state: SOKOBAN.free.start(this.level, 0), assisted: false };
  }
}
