import type { Level } from '../level';
import { type Answer, solve } from '../solver/solve';
import { compareSolutions, optimize, type Optimized, type OptimizeOptions } from './optimize';

/** Levels with more boxes are left to the optimiser, as a proof is most often out of reach. */
const PROVABLE_BOXES = 8;
/** Positions for a first try at a proof, before the optimiser has had its turn. */
const QUICK_PROOF = 60_000;
/** Less than the solver's own default, because the optimiser's memory may not have been collected yet. */
const PROOF_BYTES = 128 * 1024 * 1024;

type Effort = Pick<OptimizeOptions, 'shouldStop' | 'improved'>;

/** Lets one search follow another while the count of positions runs on. */
function relay(shouldStop: Effort['shouldStop']): (allowance?: number) => Effort['shouldStop'] {
  let spent = 0;
  return (allowance = Infinity) => {
    const before = spent;
    return (positions) => shouldStop((spent = before + positions)) || positions > allowance;
  };
}

/** The optimiser, helped on small levels by the exact solver so that the result can be proved. */
export function shorten(level: Level, lurd: string, { by, shouldStop, improved }: OptimizeOptions): Optimized {
  const turn = relay(shouldStop);
  const prove = (allowance?: number): string | undefined => {
    if (level.boxes.size > PROVABLE_BOXES) return undefined;
    const answer = solve(level, { optimal: by, shouldStop: turn(allowance), maxBytes: PROOF_BYTES });
    return answer.status === 'solved' ? answer.solution : undefined;
  };
  let proof = prove(QUICK_PROOF);
  const best = optimize(level, lurd, { by, shouldStop: turn(proof ? QUICK_PROOF : Infinity), improved });
  if (best.optimal) return best;
  proof ??= prove();
  if (proof === undefined) return best;
  if (compareSolutions(best.solution, proof, by) <= 0) return { ...best, optimal: by };
  // The solver proves one measure only; a short run of the optimiser works on the other.
  return { solution: optimize(level, proof, { by, shouldStop: turn(QUICK_PROOF) }).solution, optimal: by };
}

/** The solution with the fewest moves that can be found, starting from `known` if there is one. */
export function findPar(level: Level, known: string | undefined, { shouldStop, improved }: Effort): Answer {
  const turn = relay(shouldStop);
  const first: Answer =
    known === undefined
      ? solve(level, { shouldStop: turn(), maxBytes: PROOF_BYTES })
      : { status: 'solved', solution: known, optimal: null };
  if (first.status !== 'solved') return first;
  return { status: 'solved', ...shorten(level, first.solution, { by: 'moves', shouldStop: turn(), improved }) };
}
