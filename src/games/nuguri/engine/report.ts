import { type Status, STATUSES } from '../../../core/game';
import { pointOf } from '../../../core/grid';
import { columnAt } from './enemies';
import { AIR, COIN, ENEMY } from './stage';
import { nextStage, outcomeOf, type State } from './state';

type Coordinates = readonly [x: number, y: number];

/** What a script prints with `--json`. */
export interface NuguriReport {
  readonly game: 'nuguri';
  readonly stage: number;
  readonly tick: number;
  readonly status: Status;
  readonly position: Coordinates;
  readonly hearts: number;
  readonly score: number;
  readonly coinsLeft: number;
  readonly enemies: readonly Coordinates[];
}

function enemiesOf({ patrols, patrolTime }: State): Coordinates[] {
  return patrols.flat().map((patrol) => [columnAt(patrol, patrolTime), patrol.y]);
}

/** The stage in the signs of a map file, with `P` for the player. */
export function textRows(state: State): string[] {
  const { stage, player } = state;
  const rows = stage.rows.map((row) => [...row.replace(/[SCX]/g, AIR)]);
  for (const { x, y } of state.coins.map((cell) => pointOf(stage, cell))) rows[y][x] = COIN;
  for (const [x, y] of enemiesOf(state)) rows[y][x] = ENEMY;
  rows[player.y][player.x] = 'P';
  return rows.map((row) =>
    Array.from(row, (sign) => sign ?? AIR)
      .join('')
      .trimEnd(),
  );
}

/** In a script a cleared stage leads straight on, so it is reported as the next stage at tick 0. */
export function report(latest: State): NuguriReport {
  const state = nextStage(latest);
  return {
    game: 'nuguri',
    stage: state.stage.number,
    tick: state.tick,
    status: STATUSES[outcomeOf(state)],
    position: [state.player.x, state.player.y],
    hearts: state.hearts,
    score: state.score,
    coinsLeft: state.coins.length,
    enemies: enemiesOf(state),
  };
}
