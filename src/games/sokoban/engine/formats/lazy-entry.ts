import type { Entry } from '../collection';

const FIELDS = ['title', 'author', 'rows', 'notes', 'solutions', 'line', 'unreadable'] as const;

class LazyEntry {
  readonly #read: (index: number) => Entry;
  readonly #index: number;
  #entry: Entry | undefined;

  /** Own properties, so that an entry can be copied by spreading; shared, so that making one costs little. */
  static readonly #getters = FIELDS.map((field): PropertyDescriptor => ({
    enumerable: true,
    get(this: LazyEntry) {
      return (this.#entry ??= this.#read(this.#index))[field];
    },
  }));

  constructor(read: (index: number) => Entry, index: number) {
    this.#read = read;
    this.#index = index;
    for (let field = 0; field < FIELDS.length; field++)
      Object.defineProperty(this, FIELDS[field], LazyEntry.#getters[field]);
  }
}

/** A level that is read when it is first looked at, so that a long collection opens quickly. */
export const lazyEntry = (read: (index: number) => Entry, index: number): Entry =>
  new LazyEntry(read, index) as LazyEntry & Entry;
