import { InputError } from './errors';

/** Input past one of these is refused before the memory is spent. */
export const LIMITS = {
  /** After decompression. The files of one archive share it. */
  fileBytes: 64 * 1024 * 1024,
  /** In one file. It also limits the files in an archive. */
  levels: 100_000,
  /** Short lines cost far more memory than bytes, so the size of a file is not limit enough. */
  lines: 4_000_000,
  boardSide: 255,
  /** In one list of moves, once its run lengths are written out. */
  moves: 10_000_000,
  /** Of bracketed groups in run lengths. */
  nesting: 32,
} as const;

export const tooBig = (): InputError =>
  new InputError(`it holds more than ${LIMITS.fileBytes >> 20} MiB, which is the limit`);
