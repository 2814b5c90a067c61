import { INPUTS } from '../../games/nuguri/engine/physics';
import * as nuguri from '../../games/nuguri/engine/report';
import type { NuguriPlaythrough } from '../../games/nuguri/playthrough';
import * as snake from '../../games/snake/engine/report';
import { KEYS, NO_KEY } from '../../games/snake/engine/turns';
import type { SnakePlaythrough } from '../../games/snake/playthrough';
import { commandFor, type Keymap } from '../../shell/keys/keymap';
import { NUGURI_KEYS, SNAKE_KEYS } from '../../shell/real-time/keys';
import type { Playthrough } from '../../shell/real-time/tick-loop';
import { en } from '../../shell/text/en';
import { keysOf, type ScriptStreams, textOf } from './streams';

/** A game as a script plays it. The fixed lines of a frame are read by programs, so they are in English. */
export interface Scripted<Input extends string = string> {
  readonly run: Playthrough<Input>;
  readonly keys: Keymap;
  /** By command. Any other key is a tick with no key. */
  readonly inputs: Readonly<Partial<Record<string, Input>>>;
  readonly idle: Input;
  report(): object;
  frame(): string[];
}

export function scriptedSnake(run: SnakePlaythrough): Scripted {
  const report = (): snake.SnakeReport => snake.report(run.attempt.state);
  const frame = (): string[] => {
    const { stage, tick, length, growth, poison, gates, score } = report();
    return [
      ...snake.textRows(run.attempt.state),
      `Stage ${stage}  Tick ${tick}  Length ${length}  Growth ${growth}  Poison ${poison}  Gates ${gates}  Score ${score}`,
    ];
  };
  return { run, keys: SNAKE_KEYS, inputs: KEYS, idle: NO_KEY, report, frame };
}

export function scriptedNuguri(run: NuguriPlaythrough): Scripted {
  const report = (): nuguri.NuguriReport => nuguri.report(run.state);
  const frame = (): string[] => {
    const { stage, tick, hearts, score, coinsLeft } = report();
    return [
      ...nuguri.textRows(run.state),
      `Stage ${stage}  Tick ${tick}  Hearts ${hearts}  Score ${score}  Coins left ${coinsLeft}`,
    ];
  };
  return { run, keys: NUGURI_KEYS, inputs: INPUTS, idle: INPUTS.idle, report, frame };
}

/** A tick for each key, until the keys or the game end. A cleared stage leads straight on. */
export async function playScript({ run, keys, inputs, idle }: Scripted, input: ScriptStreams['input']): Promise<void> {
  for await (const batch of keysOf('', textOf(input))) {
    for (const key of batch) {
      const command = commandFor(keys, key) ?? '';
      if (command === 'exit' || key === 'ctrl-c') return;
      if (key === 'enter') continue;
      run.step(inputs[command] ?? idle);
      if (run.verdict?.kind === 'cleared') run.proceed();
      if (run.verdict) return;
    }
  }
}

/** The verdict is a fixed line, so it is English in every language. */
export function formatLastFrame({ run: { verdict }, frame }: Scripted): string {
  const closing = verdict ? [en.arcade[verdict.kind], ...verdict.lines.map(({ text }) => text)] : [];
  return [...frame(), ...closing].join('\n');
}
