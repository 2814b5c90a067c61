import type { Scene } from '../../core/game';
import { formatTime } from '../../shell/leaderboards';
import type { Line, Page, Row } from '../../shell/view';
import { isOnTopRung } from './engine/physics';
import { sceneOf, withGhost } from './engine/scene';
import { HEARTS, type State } from './engine/state';
import type { NuguriPlaythrough } from './playthrough';
import type { NuguriMessages } from './text';

/** How long a lost heart is mentioned. */
const HURT_TICKS = 16;

function statusOf({ nuguri }: NuguriMessages, { stage, player, tick, patrolTime }: State): Line | undefined {
  if (isOnTopRung(stage, player)) return { text: nuguri.topRung, tone: 'accent' };
  return patrolTime < Math.min(tick, HURT_TICKS) ? { text: nuguri.hurt, tone: 'danger' } : undefined;
}

function sceneWith({ state, records: { best } }: NuguriPlaythrough, hasGhost: boolean): Scene {
  if (!hasGhost || !best) return sceneOf(state);
  best.seek(state.tick);
  return withGhost(sceneOf(state), best.scene());
}

export function nuguriPage(t: NuguriMessages, game: NuguriPlaythrough, hasGhost: boolean): Page {
  const { realTime, common, nuguri } = t;
  const { state } = game;
  const rows: Row[] = [
    {
      label: nuguri.hearts,
      value: '♥'.repeat(state.hearts).padEnd(HEARTS, '♡'),
      tone: state.hearts > 1 ? 'good' : 'danger',
    },
    { label: common.figures.score, value: String(state.score), tone: 'accent' },
    { label: nuguri.coins, value: String(state.coins.length) },
    { label: common.figures.ticks, value: formatTime(state.tick * game.tickMs) },
  ];
  return {
    title: nuguri.title,
    subtitle: realTime.stageOf(state.stage.number, game.setup.stages.length),
    board: { scene: sceneWith(game, hasGhost) },
    panels: [{ title: nuguri.thisRun, rows }],
    leaderboard: game.records.leaderboard,
    status: statusOf(t, state),
  };
}
