import { forEachOf, HandledKeys } from '../../../shell/keys/keymap';
import type { App, Mode, Pointer } from '../../../shell/mode';
import { listAround, MOTIONS, moveSelection } from '../../../shell/selection';
import type { Chart, Page } from '../../../shell/view';
import { parOf } from '../engine/collection';
import { streakOf } from '../free/daily';
import { bestBy, solutionsOn, unassisted } from '../solutions';
import { messages } from '../text';
import { libraryItems, SolvedCounter } from './items';
import { STATISTICS_KEYS } from './keys';
import type { LevelSource } from './level-files';

/** The player's progress in each collection, and their moves against par in the chosen one. */
export class StatisticsMode implements Mode {
  readonly keys = HandledKeys.of(
    STATISTICS_KEYS,
    forEachOf(MOTIONS, (motion) => (this.selected = moveSelection(this.selected, this.collections.length, motion))),
  );
  private readonly collections: readonly { readonly title: string; readonly source: LevelSource }[];
  private readonly solvedCounter: SolvedCounter;
  private selected = 0;

  constructor(private readonly app: App) {
    this.collections = libraryItems(app).flatMap(({ title, source }) => (source ? { title, source } : []));
    this.solvedCounter = new SolvedCounter(app);
  }

  shown(): void {
    this.solvedCounter.start(this.collections.map(({ source }) => source));
  }

  hidden(): void {
    this.solvedCounter.stop();
  }

  point({ action, item }: Pointer): void {
    if (action === 'down') this.selected = item ?? this.selected;
  }

  page(): Page {
    const { app, collections, solvedCounter, selected } = this;
    const tallies = collections.map(({ title, source }) => ({
      title,
      solved: solvedCounter.solvedIn(source),
      levels: source.collection.levels.length,
    }));
    const { statistics, library } = messages(app);
    const sum = (metric: 'solved' | 'levels'): number => tallies.reduce((total, tally) => total + tally[metric], 0);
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
    const { statistics } = messages(this.app);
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
