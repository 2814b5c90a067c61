import type { Game } from '../../../core/game';
import { type Cell, type Direction, DIRECTIONS, neighbour, opposite } from '../../../core/grid';
import { Random } from '../../../core/random';
import { isOpen } from './digit-grid';
import { MIN_LENGTH } from './first-snake';
import { drawnGates, drawnItems, exitDirection, renewGates, renewItems } from './gates-and-items';
import { sceneOf } from './scene';
import { isAccomplished, type Stage, stageFingerprint } from './stage';
import { type Input, KEYS, type LossCause, NO_KEY, pointsOf, type State } from './state';

/** The length of a tick at each speed, in milliseconds. */
export const TICK_MS = { slow: 220, normal: 150, fast: 90 } as const;
export type Speed = keyof typeof TICK_MS;

function start(stage: Stage, seed: number): State {
  return {
    stage,
    ...stage.snake,
    tick: 0,
    outcome: 'playing',
    cause: null,
    counts: { length: stage.snake.body.length, growth: 0, poison: 0, gates: 0 },
    items: drawnItems(stage),
    gates: drawnGates(stage),
    random: seed,
  };
}

interface Advance {
  readonly head: Cell;
  readonly heading: Direction;
  readonly throughGate: boolean;
}

/** Where the head comes to, through a gate if one is in the way; undefined when it hits a wall. */
function advance({ stage, body, gates }: State, turned: Direction): Advance | undefined {
  const ahead = neighbour(stage, body[0], turned);
  if (ahead === undefined) return undefined;
  if (isOpen(stage.ground[ahead])) return { head: ahead, heading: turned, throughGate: false };
  if (!gates?.cells.includes(ahead)) return undefined;
  const exit = gates.cells[1 - gates.cells.indexOf(ahead)];
  const heading = exitDirection(stage, exit, turned);
  const head = heading && neighbour(stage, exit, heading);
  return heading && head !== undefined ? { head, heading, throughGate: true } : undefined;
}

function step(state: State, input: Input, endless: boolean): State {
  if (state.outcome !== 'playing') return state;
  const { stage } = state;
  const tick = state.tick + 1;
  const turned = DIRECTIONS.find((direction) => KEYS[direction] === input) ?? state.heading;
  const crash = (cause: LossCause, heading: Direction): State => ({ ...state, tick, heading, outcome: 'lost', cause });
  if (turned === opposite(state.heading)) return crash('reversal', state.heading);
  const advanced = advance(state, turned);
  if (!advanced) return crash('wall', turned);
  const { head, heading, throughGate } = advanced;
  // No item lies under the snake, so a head that comes to the tail's cell never grows, and the tail has always left.
  if (state.body.includes(head) && head !== state.body.at(-1)) return crash('body', turned);

  const eaten = state.items.find(({ cell }) => cell === head)?.kind;
  const [growth, poison] = [Number(eaten === 'growth'), Number(eaten === 'poison')];
  const body = [head, ...state.body].slice(0, state.body.length + growth - poison);
  const counts = {
    length: body.length,
    growth: state.counts.growth + growth,
    poison: state.counts.poison + poison,
    gates: state.counts.gates + Number(throughGate),
  };
  const random = new Random(state.random);
  const items = renewItems(stage, state.items, body, tick, random);
  const used = throughGate && state.gates ? { ...state.gates, entered: tick } : state.gates;
  const gates = renewGates(stage, used, body, tick, random);
  const next = { ...state, tick, body, heading, counts, items, gates, random: random.state };
  if (body.length < MIN_LENGTH) return { ...next, outcome: 'lost', cause: 'short' };
  return !endless && isAccomplished(stage.mission, counts) ? { ...next, outcome: 'won' } : next;
}

/** The speed changes no rule, but it is in the name so that each speed has its own leaderboard. */
export function snakeRules(speed: Speed, endless: boolean): Game<Stage, State, Input> {
  return {
    rules: endless ? `snake-endless-${speed}` : `snake-${speed}`,
    version: 1,
    inputs: [...Object.values(KEYS), NO_KEY],
    fingerprint: stageFingerprint,
    start,
    step: (state, input) => step(state, input, endless),
    outcome: (state) => state.outcome,
    score: (state) => ({ ticks: state.tick, score: pointsOf(state) }),
    scene: sceneOf,
  };
}

export const SPEEDS: readonly Speed[] = ['slow', 'normal', 'fast'];

/** Every released version of each. */
export const RULE_SETS = SPEEDS.flatMap((speed) => [snakeRules(speed, false), snakeRules(speed, true)]);
