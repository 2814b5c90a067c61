// The types that the package exports. They name nothing from other files, whose declarations it does not ship.

export type ErrorCode = 'BAD_ARGUMENT' | 'BAD_FILE' | 'BAD_LEVEL' | 'BAD_MOVES' | 'ABORTED' | 'FAILED';

/** Every error that the library throws or rejects with. */
export class SokobanError extends Error {
  override readonly name: string = 'SokobanError';

  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: { cause?: unknown },
  ) {
    super(message, options);
  }
}

/** Moves that a file keeps beside a board. They may be unfinished, or wrong. */
export interface MoveList {
  title?: string;
  /** The letters l, u, r and d, in upper case for a push. */
  moves: string;
  /** The moves that had been undone when the game was saved. */
  redo?: string;
  /** A reverse game, as SOK writes it. `moves` is then empty. */
  reverse?: string;
}

export interface Level {
  title: string;
  author: string;
  /** Rows of `#`, space, `.`, `$`, `*`, `@` and `+`. */
  board: string[];
  notes: string[];
  solutions: MoveList[];
  /** Why the level cannot be played, or null. */
  problem: string | null;
}

export interface Collection {
  title: string;
  author: string;
  notes: string[];
  levels: Level[];
}

/** A level, or the text of one board. */
export type LevelInput = string | ({ board: readonly string[] } & Partial<Omit<Level, 'board'>>);

export interface Verdict {
  solves: boolean;
  /** This and `pushes` count the moves that could be made. */
  moves: number;
  pushes: number;
  /** The move that could not be made, or null. */
  error: string | null;
}

export interface Progress {
  positions: number;
  seconds: number;
  /** From `optimize`: the best so far. */
  solution?: string;
}

export interface SearchOptions {
  /** In seconds; 10 by default. */
  timeout?: number;
  signal?: AbortSignal;
  /** Called a few times a second. */
  onProgress?: (progress: Progress) => void;
}

export interface SolveOptions extends SearchOptions {
  /** Finds the fewest of these, with proof. */
  optimal?: 'moves' | 'pushes';
  /** 1 by default. */
  threads?: number;
  /** The cap on the search's tables, in megabytes; 200 by default. */
  memory?: number;
}

export interface Solved {
  status: 'solved';
  solution: string;
  moves: number;
  pushes: number;
  /** What the solution is proved to have the fewest of. */
  optimal: 'moves' | 'pushes' | null;
}

/** `unsolvable` is proved. `gave-up` says nothing about the level. */
export type Answer = Solved | { status: 'unsolvable' | 'gave-up' };
