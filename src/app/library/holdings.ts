import { InputError } from '../../core/errors';
import type { App } from '../mode';
import type { Source } from '../ports';

/** A collection in the library, or the reason that its file cannot be read. */
export type Holding = { readonly title: string } & (
  { readonly source: Source; readonly error?: undefined } | { readonly source?: undefined; readonly error: string }
);

function holding(name: string, read: () => Source, title?: string): Holding {
  try {
    const source = read();
    return { source, title: title ?? source.title };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { title: name, error: error.message };
  }
}

/** The campaign, then the course, then what has been imported. */
export function holdingsOf({ ports: { files }, t }: App): Holding[] {
  const shelves = files.shelves();
  const read = (kind: string): Holding[] =>
    shelves
      .filter((shelf) => shelf.kind === kind)
      .map(({ path }) => holding(path.replace(/^.*[\\/]/, ''), () => files.open(path)));
  return [...read('campaign'), holding(t.library.course, () => files.course(), t.library.course), ...read('imported')];
}
