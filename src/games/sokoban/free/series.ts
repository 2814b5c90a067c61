import { BackgroundJob } from '../../../shell/background-job';
import type { Keymap } from '../../../shell/keys/keymap';
import type { App, Mode, Pointer } from '../../../shell/mode';
import { moveSelection } from '../../../shell/selection';
import type { Overlay } from '../../../shell/view';
import type { Entry } from '../engine/collection';
import type { Difficulty } from '../engine/generator/generate';
import type { Job } from '../jobs';
import { keepPlace, placeOf } from '../library/places';
import type { Series, StartOptions } from '../play';
import { solutionsOn } from '../solutions';
import { FreeMode } from './free';
import { ENDLESS_KEYS, WAIT_KEYS } from './keys';
import { keepDay, streakOf } from './streak';

// The daily puzzle and endless mode: free play on levels that are made when they are wanted.

/** Waits for a level, and then starts the game on it. */
class GeneratingMode implements Mode {
  private readonly task: BackgroundJob;

  constructor(
    private readonly app: App,
    private readonly job: Job<'generate' | 'daily'>,
    private readonly play: (entry: Entry) => Mode,
  ) {
    this.task = new BackgroundJob(app);
  }

  keymap(): Keymap {
    return WAIT_KEYS;
  }

  run(): void {
    // Its keys are all common commands.
  }

  shown(): void {
    const { app } = this;
    this.task.run<'generate' | 'daily'>(
      this.job,
      (entry) => app.launch(this.play(entry)),
      () => app.close(this),
    );
  }

  hidden(): void {
    this.task.cancel();
  }

  overlay(): Overlay {
    const { waitTitle, making } = this.app.t.free;
    return { kind: 'dialog', title: waitTitle, lines: [{ text: making }] };
  }
}

function playAlone(app: App, entry: Entry, from: StartOptions['from'], series: Series): FreeMode {
  const collection = { format: 'sok', title: '', author: '', notes: [], levels: [entry] } as const;
  return new FreeMode(app, { id: 'generated', title: series.subtitle, collection }, { resume: 'no', from, series });
}

export function playDaily(app: App, date: string, entry: Entry, from: StartOptions['from']): FreeMode {
  const { store, clock } = app.ports;
  // A puzzle begun before midnight still counts after it.
  const isToday = date === clock.today();
  return playAlone(app, entry, from, {
    subtitle: `${app.t.menu.daily[0]} ${date}`,
    rows: () => [{ label: app.t.free.streak, value: String(streakOf(store, app.player, clock.today())) }],
    won: (assisted) => isToday && !assisted && keepDay(store, { player: app.player, date }),
  });
}

export function startDaily(app: App): Mode {
  const date = app.ports.clock.today();
  return new GeneratingMode(app, { kind: 'daily', date }, (entry) => playDaily(app, date, entry, 'menu'));
}

const collectionOf = (difficulty: Difficulty): string => `endless:${difficulty}`;

const reachedAt = ({ ports, player }: App, difficulty: Difficulty): number =>
  placeOf(ports.store, player, collectionOf(difficulty)) ?? 1;

/** The number of a level is its seed, so it can be resumed, and has one leaderboard for everyone. */
function endlessLevel(app: App, difficulty: Difficulty, number?: number): Mode {
  const { store } = app.ports;
  const collection = collectionOf(difficulty);
  const level = number ?? reachedAt(app, difficulty);
  const reach = (next: number): void => keepPlace(store, { player: app.player, collection, level: next });
  if (number) reach(number);
  return new GeneratingMode(app, { kind: 'generate', difficulty, seed: level }, (entry) =>
    // Small rooms come up again now and then.
    solutionsOn(app, entry).length > 0
      ? endlessLevel(app, difficulty, level + 1)
      : playAlone(app, entry, 'menu', {
          subtitle: `${app.t.menu.endless[0]} · ${app.t.free.grades[difficulty]} ${level}`,
          won: () => reach(level + 1),
          next: () => endlessLevel(app, difficulty, level + 1),
        }),
  );
}

const GRADES: readonly Difficulty[] = ['easy', 'medium', 'hard'];

/** Asks how hard, and shows how far the player has come at each grade. */
export class EndlessMode implements Mode {
  private selected = 0;

  constructor(private readonly app: App) {}

  keymap(): Keymap {
    return ENDLESS_KEYS;
  }

  run(command: Difficulty | 'previous' | 'next' | 'accept'): void {
    const { app, selected } = this;
    if (command === 'previous' || command === 'next') this.selected = moveSelection(selected, GRADES.length, command);
    else app.replace(this, endlessLevel(app, command === 'accept' ? GRADES[selected] : command));
  }

  point({ action, item }: Pointer): void {
    if (action === 'down' && item !== undefined) this.run(GRADES[item]);
  }

  overlay(): Overlay {
    const { free, menu } = this.app.t;
    const items = GRADES.map((grade, index) => ({
      key: String(index + 1),
      label: free.grades[grade],
      value: free.level(reachedAt(this.app, grade)),
    }));
    return { kind: 'dialog', title: menu.endless[0], items, selected: this.selected };
  }
}
