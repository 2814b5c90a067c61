import { parOf } from '../../games/sokoban/par';
import { STATISTICS_KEYS } from '../keys/free';
import type { Keymap } from '../keys/keymap';
import type { App, Mode, Pointer } from '../mode';
import type { Source } from '../ports';
import { streakOf } from '../saves/days';
import { bestBy, unassisted } from '../saves/solutions';
import { listAround, type Motion, moveSelection } from '../selection';
import { solutionsOn } from '../sokoban/records';
import type { Chart, Page } from '../view';
import { Census } from './census';
import { holdingsOf } from './holdings';

/** The player's progress in each collection, and their moves against par in the chosen one. */
export class StatisticsMode implements Mode {
  private readonly collections: readonly { readonly title: string; readonly source: Source }[];
  private readonly census: Census;
  private selected = 0;

  constructor(private readonly app: App) {
    this.collections = holdingsOf(app).flatMap(({ title, source }) => (source ? { title, source } : []));
    this.census = new Census(app);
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

  private againstPar({ collection: { levels } }: Source): Chart {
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
