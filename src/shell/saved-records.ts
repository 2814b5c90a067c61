export const isCount = (field: string | undefined): field is string => /^\d{1,15}$/.test(field ?? '');
export const isDate = (field: string | undefined): field is string => /^\d{4}-\d\d-\d\d$/.test(field ?? '');

/** Only its outline: a recording is unpacked when it is replayed. */
export const isRecording = (field: string | undefined): field is string =>
  /^[a-z-]+:\d+:[0-9a-f]{16}:\d+:/.test(field ?? '');

/** A field that holds several values, with spaces between. */
export const listOf = (field: string | undefined): string[] => (field ? field.split(' ') : []);

/** `records` with those that `isOld` picks taken out, and `fresh` at the end. */
export function replacing<T>(records: readonly T[], isOld: (record: T) => boolean, ...fresh: T[]): T[] {
  return [...records.filter((record) => !isOld(record)), ...fresh];
}

/** Makes a look-up of records by key, built once for each state of the file. */
export function indexBy<T>(keyOf: (record: T) => string): (records: readonly T[], key: string) => readonly T[] {
  const indexes = new WeakMap<readonly T[], Map<string, T[]>>();
  return (records, key) => {
    let index = indexes.get(records);
    if (!index) {
      indexes.set(records, (index = new Map()));
      for (const record of records) {
        if (!index.get(keyOf(record))?.push(record)) index.set(keyOf(record), [record]);
      }
    }
    return index.get(key) ?? [];
  };
}

/** The fingerprint of the level that a recording was made on. */
export const fingerprintIn = (recording: string): string => recording.split(':', 3)[2];
