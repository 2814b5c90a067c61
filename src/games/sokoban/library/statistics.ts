import type { Keymap } from '../../../shell/keys/keymap';
import type { App, Mode, Pointer } from '../../../shell/mode';
import { listAround, type Motion, moveSelection } from '../../../shell/selection';
import type { Chart, Page } from '../../../shell/view';
import { parOf } from '../engine/collection';
import { STATISTICS_KEYS } from '../free/keys';
import { streakOf } from '../free/streak';
import { bestBy, solutionsOn, unassisted } from '../solutions';
import { libraryItems, SolvedCounter } from './items';
import type { LevelSource } from './level-files';

/** The player's progress in each collection, and their moves against par in the chosen one. */
export class StatisticsMode implements Mode {
  private readonly collections: readonly { readonly title: string; readonly source: LevelSource }[];
  private readonly census: SolvedCounter;
  private selected = 0;

  constructor(private readonly app: App) {
    this.collections = libraryItems(app).flatMap(({ title, source }) => (source ? { title, source } : []));
    this.census = new SolvedCounter(app);
  }

  shown(): void {
    this.census.start(this.collections.map(({ source }) => source));
  }

  hidden(): void {
    this.census.stop();
  }

  keymap(): Keymap {
    return STATISTICS_KEYS;
  }

  run(motion: Motion): void {
    this.selected = moveSelection(this.selected, this.collections.length, motion);
  }

  point({ action, item }: Pointer): void {
    if (action === 'down') this.selected = item ?? this.selected;
  }

  page(): Page {
    const { app, collections, census, selected } = this;
    const tallies = collections.map(({ title, source }) => ({
      title,
      solved: census.solvedIn(source),
      levels: source.collection.levels.length,
    }));
    const { statistics, library } = app.t;
    const sum = (figure: 'solved' | 'levels'): number => tallies.reduce((total, tally) => total + tally[figure], 0);
    const bars = tallies.map(({ solved, levels }, index) => ({
      label: String(index + 1),
      value: Math.floor((100 * solved) / levels),
    }));
    return {
      title: statistics.title.toUpperCase(),
      subtitle: statistics.summary(
        sum('solved'),
        sum('levels'),
        streakOf(app.ports.store, app.player, app.ports.clock.today()),
      ),
      list: listAround(library.collections, tallies.length, selected, (index) => {
        const { title, solved, levels } = tallies[index];
        return { label: `${index + 1} ${title}`, value: `${solved}/${levels}` };
      }),
      charts: [
        { title: statistics.progress, bars, full: 100, marked: selected, empty: '' },
        this.againstPar(collections[selected].source),
      ],
    };
  }

  private againstPar({ collection: { levels } }: LevelSource): Chart {
    const { statistics } = this.app.t;
    const bars = levels.flatMap((entry, index) => {
      const par = parOf(entry);
      const best = par && bestBy('moves', unassisted(solutionsOn(this.app, entry)));
      return best ? { label: String(index + 1), value: Math.round((100 * best.score.moves) / par) } : [];
    });
    return {
      title: statistics.againstPar,
      bars,
      full: 200,
      empty: levels.some(parOf) ? statistics.noneSolved : statistics.noPar,
    };
  }
}
