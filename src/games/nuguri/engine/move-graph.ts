import { contactOf, type Patrols } from './enemies';
import { type Input, INPUTS, move, type Player, standingAt } from './physics';
import { EXIT, signAt, type Stage } from './stage';

/** Where two keys do the same, a route takes the earlier. */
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
  readonly players: readonly Player[];
  /** For node `n` and script input `i`, entry `n * SCRIPT_INPUTS.length + i` is the next node, or NOWHERE. */
  readonly edges: readonly number[];
  /** The fewest ticks from each node to an exit, or NOWHERE. */
  readonly distances: Int32Array;
}

function keyOf({ width, height }: Stage, { x, y, speed, momentum }: Player): number {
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

/** Undefined when it is stopped, or the stage is too large. */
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
