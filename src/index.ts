// What other programs import. All that this file exports is promised to stay; docs/api.md describes it. Its types name
// only those of api/types.ts, since the package ships the declarations of these two files alone.
import { within } from './core/errors';
import { checkedSigns } from './core/signs';
import * as given from './games/sokoban/api/arguments';
import {
  blaming,
  expect,
  toEntry,
  toLetters,
  toLevel,
  toPlayable,
  toSolved,
  withoutFlags,
} from './games/sokoban/api/conversions';
import {
  type Answer,
  type Collection,
  type ErrorCode,
  type Level,
  type LevelInput,
  type SearchOptions,
  SokobanError,
  type Solved,
  type SolveOptions,
  type Verdict,
} from './games/sokoban/api/types';
import { formatCollection, parseLevelFile } from './games/sokoban/engine/formats/collection-file';
import type { SolverAnswer } from './games/sokoban/engine/solver/solve';
import { describeBlock, verify as replay, winningLine } from './games/sokoban/engine/verify';
import { DEFAULT_SECONDS, runJob, runSolver } from './games/sokoban/jobs';
import { watchAbort } from './io/abort';
import { checkEncoding, decode } from './io/encodings';
import { Turns } from './io/turns';
import { WorkerJobs } from './io/workers';
import type { Cancel, JobHandlers } from './shell/ports';

export * from './games/sokoban/api/types';

/**
 * Reads SOK, XSB, SLC or the course's format. The encoding of bytes is guessed unless it is given. Each warning names
 * something that may have been misread.
 */
export function readCollection(
  source: string | Uint8Array | ArrayBuffer,
  options?: { encoding?: string; signs?: string },
): Collection & { warnings: string[] } {
  const { encoding, signs } = blaming('BAD_ARGUMENT', () => given.checkedOptions(options, given.OPTIONS.read));
  blaming('BAD_ARGUMENT', () => checkEncoding(encoding));
  blaming('BAD_ARGUMENT', () => signs === undefined || within('signs', () => checkedSigns(signs)));
  const decoded = toText(source, encoding);
  const { collection, warnings } = blaming('BAD_FILE', () => parseLevelFile(decoded.text, signs));
  const { title, author, notes, levels } = collection;
  const all = [...decoded.warnings, ...(warnings?.() ?? [])].map(withoutFlags);
  return { title, author, notes: [...notes], levels: levels.map(toLevel), warnings: all };
}

/** Each warning names something that the format cannot hold. */
export function writeCollection(
  collection: Partial<Omit<Collection, 'levels'>> & { levels: readonly LevelInput[] },
  format: 'sok' | 'xsb' | 'slc' | 'map' = 'sok',
): { text: string; warnings: string[] } {
  expect('the format', format, given.FORMAT);
  expect("a collection's levels", collection?.levels, given.LEVELS);
  const head = blaming('BAD_ARGUMENT', () => given.checkedFields(collection, given.COLLECTION_FIELDS));
  const { title = '', author = '', notes = [] } = head;
  const levels = Array.from(collection.levels, toEntry);
  return blaming('BAD_LEVEL', () => formatCollection({ format: 'sok', title, author, notes, levels }, format));
}

/** Plays the moves through the game's rules. They may have spaces and run lengths, in either case. */
export function verify(level: LevelInput, moves: string): Verdict {
  const { solves, state, blocked } = replay(toPlayable(level), toLetters(moves));
  return { solves, moves: state.moves, pushes: state.pushes, error: blocked ? describeBlock(blocked) : null };
}

/** Finds a solution, or proves that there is none, unless the time is up first. */
export async function solve(level: LevelInput, options?: SolveOptions): Promise<Answer> {
  const checked = blaming('BAD_ARGUMENT', () => given.checkedOptions(options, given.OPTIONS.solve));
  const { timeout: seconds = DEFAULT_SECONDS, optimal, threads, memory } = checked;
  const request = { rows: toPlayable(level).rows, seconds, optimal, threads, memory };
  const answer = await inBackground<SolverAnswer>(checked, (handlers) => runSolver(workers, request, handlers));
  return answer.status === 'solved' ? toSolved(answer) : { status: answer.status };
}

/** Shortens a solution until the time is up or the result is proved. It is never worse than the one given. */
export async function optimize(
  level: LevelInput,
  solution: string,
  options?: SearchOptions & { by?: 'moves' | 'pushes' },
): Promise<Solved> {
  const checked = blaming('BAD_ARGUMENT', () => given.checkedOptions(options, given.OPTIONS.optimize));
  const { timeout: seconds = DEFAULT_SECONDS, by = 'moves' } = checked;
  const playable = toPlayable(level);
  const line = winningLine(playable, toLetters(solution));
  if (line === undefined) throw new SokobanError('BAD_MOVES', 'the moves do not solve the level');
  const job = { kind: 'optimize', rows: playable.rows, solution: line, by, seconds } as const;
  return toSolved(await inBackground(checked, (handlers) => runJob(workers, job, handlers), line));
}

/** A new level with a solution in the fewest pushes. A seed gives the same level in every release. */
export async function generate(options?: {
  difficulty?: 'easy' | 'medium' | 'hard';
  seed?: number;
  signal?: AbortSignal;
}): Promise<Level> {
  const checked = blaming('BAD_ARGUMENT', () => given.checkedOptions(options, given.OPTIONS.generate));
  const { difficulty = 'medium', seed = Math.floor(Math.random() * 2 ** 32) } = checked;
  return toLevel(
    await inBackground(checked, (handlers) => runJob(workers, { kind: 'generate', difficulty, seed }, handlers)),
  );
}

const workers = new WorkerJobs();
const cores = new Turns(() => workers.coreCount());

/** Waits for a free core, so that each call has one for the whole of its time. */
function inBackground<Result>(
  { signal, onProgress }: SearchOptions,
  start: (handlers: JobHandlers<Result>) => Cancel,
  solution?: string,
): Promise<Result> {
  let [leave, cancel, unwatch]: (Cancel | undefined)[] = [];
  return new Promise<Result>((resolve, reject) => {
    const fail = (code: ErrorCode, message: string, cause?: unknown): void =>
      reject(new SokobanError(code, message, cause === undefined ? {} : { cause }));
    const abort = (): void => fail('ABORTED', 'the work was aborted', signal?.reason);
    if (signal?.aborted) return abort();
    unwatch = signal && watchAbort(signal, abort);
    leave = cores.join(() => {
      if (signal?.aborted) return;
      cancel = start({
        progress(positions, seconds) {
          try {
            onProgress?.({ positions, seconds, ...(solution && { solution }) });
          } catch (error) {
            fail('FAILED', 'onProgress threw an error', error);
          }
        },
        improved: (better) => (solution = better),
        done: resolve,
        failed: (cause) => fail('FAILED', cause),
      });
    });
  }).finally(() => {
    unwatch?.();
    cancel?.();
    leave?.();
  });
}

function toText(source: string | Uint8Array | ArrayBuffer, encoding?: string): { text: string; warnings: string[] } {
  if (typeof source === 'string') return { text: source.replace(/^\uFEFF/, ''), warnings: [] };
  expect('the source', source, given.BYTES);
  const bytes = ArrayBuffer.isView(source) ? Buffer.from(source) : Buffer.from(source, 0);
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw new SokobanError('BAD_FILE', 'it is a zip archive: read each of the files in it');
  const { text, guessedEncoding } = blaming('BAD_FILE', () => decode(bytes, encoding));
  const warnings: string[] = [];
  if (guessedEncoding) warnings.push(`it was read as ${guessedEncoding}; if that is wrong, give the option encoding`);
  if (text.includes('\uFFFD')) warnings.push('some characters are not valid in the encoding, and stand as U+FFFD');
  return { text, warnings };
}
