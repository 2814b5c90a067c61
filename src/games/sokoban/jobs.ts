import { InputError } from '../../core/errors';
import type { Entry } from './engine/collection';
import { dailyLevel } from './engine/generator/daily';
import { type Difficulty, generate } from './engine/generator/generate';
import { describeProblem, type Level, parseLevel, type Rows } from './engine/level';
import type { Metric, Optimized } from './engine/optimizer/optimize';
import { findPar, shorten } from './engine/optimizer/shorten';
import { rescue, type Rescue } from './engine/rescue';
import { isSolved, lineOf, type State } from './engine/rules';
import { type Answer, solve } from './engine/solver/solve';
import { describeBlock, verify } from './engine/verify';

interface Search {
  /** The level's start. */
  readonly rows: Rows;
  /** The time allowed. */
  readonly seconds: number;
}

/** Jobs and their results are plain data, since they pass between threads. Moves are LURD. */
interface Kinds {
  /** From the position after `line`. The solution holds only the moves that are left. */
  solve: { job: Search & { readonly line: string; readonly optimal?: Metric }; result: Answer };
  optimize: { job: Search & { readonly solution: string; readonly by: Metric }; result: Optimized };
  rescue: { job: Search & { readonly line: string }; result: Rescue };
  /** Par is the solution's length: proven if `optimal` is set, else the best known. */
  par: { job: Search & { readonly solution?: string }; result: Answer };
  generate: { job: { readonly difficulty: Difficulty; readonly seed: number }; result: Entry };
  daily: { job: { readonly date: string }; result: Entry };
}

export type JobKind = keyof Kinds;
export type Job<K extends JobKind = JobKind> = { [Kind in K]: { readonly kind: Kind } & Kinds[Kind]['job'] }[K];
export type JobResult<K extends JobKind = JobKind> = Kinds[K]['result'];

export interface JobHandlers<K extends JobKind> {
  /** A few times a second. */
  progress?(positions: number, seconds: number): void;
  /** The best solution so far of `optimize` or `par`, for whoever may cancel and keep it. */
  improved?(solution: string): void;
  done(result: JobResult<K>): void;
  /** The cause is in English. */
  failed(cause: string): void;
}

/** Long work, away from the keys. Several jobs may run at once. */
export interface Jobs {
  /** Ends in one call of `done` or `failed`, never before it returns. Returns a cancel, after which no handler fires. */
  run<K extends JobKind>(job: Job<K> & { readonly kind: K }, handlers: JobHandlers<K>): () => void;
}

type ShouldStop = (positions: number) => boolean;
type Performer<K extends JobKind> = (
  job: Job<K>,
  shouldStop: ShouldStop,
  improved?: (solution: string) => void,
) => JobResult<K>;

function levelOf({ rows }: Search): Level {
  const { level, problem } = parseLevel(rows);
  if (problem) throw new InputError(describeProblem(problem));
  return level;
}

function stateAfter(job: Search & { readonly line: string }): State {
  const { state, blocked } = verify(levelOf(job), job.line);
  if (blocked) throw new InputError(describeBlock(blocked));
  return state;
}

const PERFORMERS: { readonly [K in JobKind]: Performer<K> } = {
  solve: (job, shouldStop) => {
    const from = stateAfter(job);
    if (isSolved(from)) return { status: 'solved', solution: '', optimal: job.optimal ?? null };
    return solve(from.level, { from, optimal: job.optimal, shouldStop });
  },
  optimize: (job, shouldStop, improved) => shorten(levelOf(job), job.solution, { by: job.by, shouldStop, improved }),
  rescue: (job, shouldStop) => {
    const state = stateAfter(job);
    return rescue(state.level, lineOf(state), shouldStop);
  },
  par: (job, shouldStop, improved) => findPar(levelOf(job), job.solution, { shouldStop, improved }),
  generate: ({ difficulty, seed }) => generate(difficulty, seed),
  daily: ({ date }) => dailyLevel(date),
};

/** Does a job on this thread. It reads no clock: `shouldStop` is what keeps it to the job's `seconds`. */
export function performJob<K extends JobKind>(
  job: Job<K> & { readonly kind: K },
  shouldStop: ShouldStop,
  improved?: (solution: string) => void,
): JobResult<K> {
  return PERFORMERS[job.kind](job, shouldStop, improved);
}
