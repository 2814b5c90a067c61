/** Input past one of these is refused before the memory is spent. */
export const LIMITS = {
  fileBytes: 64 * 1024 * 1024,
  levels: 100_000,
  boardSide: 255,

  moves: 10_000_000,
  nesting: 32,
} as const;
