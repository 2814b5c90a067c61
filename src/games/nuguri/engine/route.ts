import { contactOf, type Patrols, patrolsOf, periodOf } from './enemies';
import { type Input, INPUTS, move, type PlayerState, standingAt } from './physics';
import { EXIT, signAt, type Stage } from './stage';

// Finds keys that finish a stage, or proves that none do, in two steps. First it builds the graph of every position and
// speed that the player can reach, ignoring the enemies that walk, and works out each node's distance to an exit. Then
// a weighted A* search runs over that graph with the enemies back in, using those distances as its estimate. The
// enemies repeat their movements, so time is counted modulo their period, which makes the search finite.

/** The inputs that a route may use. Where two have the same effect, it takes the earlier in this list. */
export const SCRIPT_INPUTS: readonly Input[] = [
  INPUTS.idle,
  INPUTS.up,
  INPUTS.down,
  INPUTS.left,
  INPUTS.right,
  INPUTS.jump,
];

/** Keeps the memory to a few hundred megabytes. */
const MAX_NODES = 1_000_000;

export const NOWHERE = -1;

/** Every place and speed that the player can reach if only the standing enemies are there. Node 0 is the start. */
export interface MoveGraph {
  readonly players: readonly PlayerState[];
  /** For node `n` and script input `i`, entry `n * SCRIPT_INPUTS.length + i` is the next node, or NOWHERE. */
  readonly edges: readonly number[];
  /** The fewest ticks from each node to an exit, or NOWHERE. */
  readonly distances: Int32Array;
}

function keyOf({ width, height }: Stage, { x, y, speed, momentum }: PlayerState): number {
  return (((speed === null ? 0 : speed + 2) * 3 + momentum + 1) * height + y) * width + x;
}

function distancesTo(exits: readonly number[], edges: readonly number[]): Int32Array {
  const nodes = edges.length / SCRIPT_INPUTS.length;
  // The edges into each node, as linked lists.
  const firstInto = new Int32Array(nodes).fill(NOWHERE);
  const nextInto = new Int32Array(edges.length);
  edges.forEach((node, edge) => {
    if (node !== NOWHERE) [nextInto[edge], firstInto[node]] = [firstInto[node], edge];
  });
  const distances = new Int32Array(nodes).fill(NOWHERE);
  const queue = [...exits];
  for (const exit of exits) distances[exit] = 0;
  for (const node of queue) {
    for (let edge = firstInto[node]; edge !== NOWHERE; edge = nextInto[edge]) {
      const source = Math.floor(edge / SCRIPT_INPUTS.length);
      if (distances[source] !== NOWHERE) continue;
      distances[source] = distances[node] + 1;
      queue.push(source);
    }
  }
  return distances;
}

/** Undefined if `shouldStop` says so, or the graph would be too large. */
export function moveGraph(stage: Stage, patrols: Patrols, shouldStop: () => boolean): MoveGraph | undefined {
  const standing = patrols.map((row) => row.filter(({ x, left, right }) => left === x && right === x));
  const players = [standingAt(stage.start)];
  const nodes = new Map([[keyOf(stage, players[0]), 0]]);
  const edges: number[] = [];
  const exits: number[] = [];
  for (const [node, player] of players.entries()) {
    if (node % 1024 === 0 && (players.length > MAX_NODES || shouldStop())) return undefined;
    const isExit = signAt(stage, player.x, player.y) === EXIT;
    if (isExit) exits.push(node);
    for (const input of SCRIPT_INPUTS) {
      const motion = move(stage, player, input);
      if (isExit || contactOf(standing, player, motion, 1)) {
        edges.push(NOWHERE);
        continue;
      }
      const key = keyOf(stage, motion.player);
      if (!nodes.has(key)) nodes.set(key, players.push(motion.player) - 1);
      edges.push(nodes.get(key) ?? NOWHERE);
    }
  }
  return { players, edges, distances: distancesTo(exits, edges) };
}

/** `completable` is null if the search was stopped, or reached its limit, without an answer. */
export type RouteSearchResult =
  { readonly completable: true; readonly route: string } | { readonly completable: false | null };

/** How many pairs of node and time the first, quick search may visit, and how many each later one may. */
const QUICK_VISITS = 300_000;
const MAX_VISITS = 3_000_000;

/**
 * Weights the distance still to go. Above 1, routes are found much sooner but are a little longer than they need be.
 */
const DISTANCE_WEIGHT = 2;

/** No search lasts this many ticks, so a longer joint period is as good as none. */
const LONGEST_PERIOD = 1e8;

interface SearchStep {
  readonly node: number;
  readonly time: number;
  readonly input?: Input;
  readonly previous?: SearchStep;
}

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

const periodsOf = (patrols: Patrols): number[] => [...new Set(patrols.flat().map(periodOf))].sort((a, b) => a - b);

/** The ticks after which all the enemies repeat together: the least common multiple of their periods. */
function jointPeriod(patrols: Patrols): number {
  let joint = 1;
  for (const period of periodsOf(patrols)) {
    joint *= period / gcd(joint, period);
    if (joint > LONGEST_PERIOD) return Infinity;
  }
  return joint;
}

function keysTo(last: SearchStep): string {
  const keys = [];
  for (let visit = last; visit.previous; visit = visit.previous) {
    keys.push(visit.input === INPUTS.jump ? ' ' : visit.input);
  }
  return keys.reverse().join('');
}

/** Best first, over the nodes of the graph at each phase of the enemies' joint period. */
function search(
  stage: Stage,
  graph: MoveGraph,
  patrols: Patrols,
  limit: number,
  shouldStop: () => boolean,
): RouteSearchResult {
  const { players, edges, distances } = graph;
  const period = jointPeriod(patrols);
  const seen = new Set<number>();
  // The priority queue: the steps still to try, indexed by their estimated cost.
  const buckets: (SearchStep[] | undefined)[] = [[{ node: 0, time: 0 }]];
  for (let cost = 0, visits = 0; cost < buckets.length;) {
    const visit = buckets[cost]?.pop();
    if (!visit) {
      cost++;
      continue;
    }
    if (distances[visit.node] === 0) return { completable: true, route: keysTo(visit) };
    if (visits++ % 1024 === 0 && (seen.size > limit || shouldStop())) return { completable: null };
    const player = players[visit.node];
    const time = visit.time + 1;
    for (const [index, input] of SCRIPT_INPUTS.entries()) {
      const node = edges[visit.node * SCRIPT_INPUTS.length + index];
      if (node === NOWHERE || distances[node] === NOWHERE) continue;
      const key = (time % period) * players.length + node;
      if (seen.has(key) || contactOf(patrols, player, move(stage, player, input), time)) continue;
      seen.add(key);
      // A route is easier to follow if it jumps only where that helps.
      const estimate = time + DISTANCE_WEIGHT * distances[node] + Number(input === INPUTS.jump);
      (buckets[estimate] ??= []).push({ node, time, input, previous: visit });
      cost = Math.min(cost, estimate);
    }
  }
  return { completable: false };
}

/** Looks for script keys that finish the stage under seed 0 without losing a heart. */
export function findRoute(stage: Stage, shouldStop: () => boolean): RouteSearchResult {
  const patrols = patrolsOf(stage, 0);
  const graph = moveGraph(stage, patrols, shouldStop);
  if (!graph) return { completable: null };
  const quick = search(stage, graph, patrols, QUICK_VISITS, shouldStop);
  if (quick.completable !== null) return quick;
  // The joint period of all the enemies may be too long to search through. A group whose periods divide one enemy's
  // repeats soon, and if that group alone blocks every route then the stage cannot be finished.
  for (const period of periodsOf(patrols)) {
    const inStep = patrols.map((row) => row.filter((patrol) => period % periodOf(patrol) === 0));
    if (search(stage, graph, inStep, MAX_VISITS, shouldStop).completable === false) return { completable: false };
  }
  return search(stage, graph, patrols, MAX_VISITS, shouldStop);
}
