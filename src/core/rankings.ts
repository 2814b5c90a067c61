import { fingerprint } from './fingerprint';
import type { Game, Score } from './game';
import { parseRecording, replay } from './recording';

export const TOP = 5;

/** A level with the rules that it is played by. */
export interface LevelWithRules {
  readonly game: Game<unknown, unknown>;
  readonly level: unknown;
}

/** What a leaderboard is for, and how it is ordered. */
export interface Contest {
  /** What must be played, in order. The scores add up. */
  readonly parts: readonly LevelWithRules[];
  /** A whole course has a leaderboard of its own, even when it is one level long. */
  readonly isTotal?: boolean;
  /** The figures that decide, the first before the second. More `score` is better, and less of anything else. */
  readonly by: readonly string[];
  readonly bestPerName?: boolean;
  /** Whether a lost game ranks too. */
  readonly ranksLosses?: boolean;
  /** The length of a tick, in a real-time game. */
  readonly tickMs?: number;
}

export interface Result {
  readonly table: string;
  readonly name: string;
  readonly date: string;
  readonly score: Score;
  /** One for each part, as text: most are never replayed. */
  readonly recordings: readonly string[];
}

/** Names a contest by its rules and boards. Saved results are filed under it. */
export function contestKey({ parts, isTotal }: Contest): string {
  const boards = parts.map(({ game, level }) => game.fingerprint(level)).join();
  return `${parts[0].game.rules}/${isTotal ? `total/${fingerprint(boards)}` : boards}`;
}

/** The score that the recordings really earn; undefined unless they finish the contest. */
export function scoreOf(contest: Contest, recordings: readonly string[]): Score | undefined {
  if (recordings.length !== contest.parts.length) return undefined;
  const total: Record<string, number> = {};
  for (const [index, { game, level }] of contest.parts.entries()) {
    const recording = parseRecording(recordings[index]);
    const state = recording && replay(game, level, recording);
    const outcome = state === undefined ? 'playing' : game.outcome(state);
    if (outcome === 'playing' || (outcome === 'lost' && !contest.ranksLosses)) return undefined;
    for (const [figure, value] of Object.entries(game.score(state))) total[figure] = (total[figure] ?? 0) + value;
  }
  return total;
}

/** Negative when `a` ranks above `b`. */
export function compareScores(by: readonly string[], a: Score, b: Score): number {
  for (const figure of by) {
    const difference = (a[figure] ?? 0) - (b[figure] ?? 0);
    if (difference !== 0) return figure === 'score' ? -difference : difference;
  }
  return 0;
}

const verdicts = new WeakMap<Result, boolean>();

export function isGenuine(contest: Contest, result: Result): boolean {
  let verdict = verdicts.get(result);
  if (verdict === undefined) {
    const earned = scoreOf(contest, result.recordings);
    verdict = earned !== undefined && Object.keys(earned).every((figure) => earned[figure] === result.score[figure]);
    verdicts.set(result, verdict);
  }
  return verdict;
}

/** The top of a contest's results, which must be given oldest first: on a tie the earlier stays ahead. */
export function rank(contest: Contest, results: readonly Result[]): Result[] {
  const top: Result[] = [];
  for (const result of results.toSorted((a, b) => compareScores(contest.by, a.score, b.score))) {
    if (top.length === TOP) break;
    if (contest.bestPerName && top.some(({ name }) => name === result.name)) continue;
    if (isGenuine(contest, result)) top.push(result);
  }
  return top;
}
