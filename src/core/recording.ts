import type { Game } from './game';
import { LIMITS } from './limits';

/** Everything needed to play a game again. A save is an unfinished one, and a leaderboard entry a finished one. */
export interface Recording {
  readonly rules: string;
  readonly version: number;
  /** The level's fingerprint. */
  readonly level: string;
  readonly seed: number;
  readonly inputs: string;
}

export function record<Level, State>(game: Game<Level, State>, level: Level, seed: number, inputs: string): Recording {
  return { rules: game.rules, version: game.version, level: game.fingerprint(level), seed, inputs };
}

/** The state that a recording ends in; undefined when it is of other rules or another level, or holds a strange input. */
export function replay<Level, State>(game: Game<Level, State>, level: Level, recording: Recording): State | undefined {
  if (recording.rules !== game.rules || recording.version !== game.version) return undefined;
  if (recording.level !== game.fingerprint(level)) return undefined;
  let state = game.start(level, recording.seed);
  for (const input of recording.inputs) {
    if (!game.inputs.includes(input)) return undefined;
    state = game.step(state, input);
  }
  return state;
}

export interface Replayed<Level, State, Input extends string> {
  /** The version of the rules that the recording was made under. */
  readonly game: Game<Level, State, Input>;
  readonly recording: Recording;
  readonly state: State;
}

/** Replays a stored recording of the rules named `rules`, under whichever of `ruleSets` has its version. */
export function replayStored<Level, State, Input extends string>(
  ruleSets: readonly Game<Level, State, Input>[],
  rules: string,
  level: Level,
  text: string,
): Replayed<Level, State, Input> | undefined {
  const recording = parseRecording(text);
  const game = ruleSets.find((one) => one.rules === rules && one.version === recording?.version);
  if (!recording || !game) return undefined;
  const state = replay(game, level, recording);
  return state === undefined ? undefined : { game, recording, state };
}

/** `rules:version:level:seed:inputs`, with a run of three or more equal inputs written as a count and the input. */
export function formatRecording({ rules, version, level, seed, inputs }: Recording): string {
  const runs: string[] = [];
  let copied = 0;
  for (let start = 0, end = 1; start < inputs.length; start = end++) {
    while (inputs[end] === inputs[start]) end++;
    if (end - start < 3) continue;
    runs.push(`${inputs.slice(copied, start)}${end - start}${inputs[start]}`);
    copied = end;
  }
  return [rules, version, level, seed, runs.join('') + inputs.slice(copied)].join(':');
}

export function parseRecording(text: string): Recording | undefined {
  const match = /^([a-z-]+):(\d{1,6}):([0-9a-f]{16}):(\d{1,10}):([!-~]*)$/.exec(text);
  if (!match || /\d$|\d{9}/.test(match[5])) return undefined;
  const [, rules, version, level, seed, packed] = match;
  let length = packed.length;
  for (const [run, count] of packed.matchAll(/(\d+)\D/g)) length += Number(count) - run.length;
  if (length > LIMITS.moves) return undefined;
  const inputs = packed.replace(/(\d+)(\D)/g, (_, count: string, input: string) => input.repeat(Number(count)));
  return { rules, version: Number(version), level, seed: Number(seed), inputs };
}
