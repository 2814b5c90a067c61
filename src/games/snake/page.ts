import { type Cell, pointOf } from '../../core/grid';
import { formatTime } from '../../shell/leaderboards';
import type { Page, Panel, Row } from '../../shell/view';
import { TARGETS } from './engine/mission';
import { sceneOf } from './engine/scene';
import { pointsOf, type State } from './engine/state';
import type { SnakePlaythrough } from './playthrough';
import { variantOf } from './setup';
import type { SnakeMessages } from './text';

function missionPanel({ snake }: SnakeMessages, { stage, counts }: State): Panel {
  const rows = TARGETS.map((target): Row => {
    const wanted = stage.mission[target];
    const isMet = counts[target] >= wanted;
    const value = `${Math.min(wanted, counts[target])}/${wanted} ${isMet ? '✓' : '·'}`;
    return { label: snake.targets[target], value, tone: isMet ? 'good' : 'plain' };
  });
  return { title: snake.mission, rows };
}

/**
 * Which way the nearest of each kind lies, since a view that scrolls may not show it. Each takes a fixed width, so
 * that a change rewrites little.
 */
function compass({ snake }: SnakeMessages, { stage, body, items, gates }: State): string {
  const head = pointOf(stage, body[0]);
  const bearing = (cells: readonly Cell[]): string => {
    const [nearest] = cells
      .map((cell) => pointOf(stage, cell))
      .map(({ x, y }) => ({ x: x - head.x, y: y - head.y }))
      .sort((a, b) => Math.abs(a.x) + Math.abs(a.y) - Math.abs(b.x) - Math.abs(b.y));
    return nearest ? '←·→'[Math.sign(nearest.x) + 1] + '↑·↓'[Math.sign(nearest.y) + 1] : '--';
  };
  const kinds = (['growth', 'poison'] as const).map(
    (kind) => `${snake.targets[kind]} ${bearing(items.filter((item) => item.kind === kind).map(({ cell }) => cell))}`,
  );
  return [...kinds, `${snake.targets.gates} ${bearing(gates?.cells ?? [])}`].join(' │ ');
}

export function snakePage(t: SnakeMessages, { setup, attempt, tickMs }: SnakePlaythrough, isWaiting: boolean): Page {
  const { realTime, common, snake } = t;
  const { state } = attempt;
  const scoreboard: Row[] = [
    ...TARGETS.map((target) => ({ label: snake.targets[target], value: String(state.counts[target]) })),
    { label: common.figures.score, value: String(pointsOf(state)), tone: 'accent' },
    { label: common.figures.ticks, value: formatTime(state.tick * tickMs) },
  ];
  return {
    title: snake.title,
    subtitle: `${realTime.stageOf(state.stage.number, setup.stages.length)} · ${variantOf(setup, t)}`,
    board: { scene: sceneOf(state) },
    panels: [{ title: snake.scoreboard, rows: scoreboard }, ...(setup.endless ? [] : [missionPanel(t, state)])],
    leaderboard: { ...attempt.leaderboard, title: common.top },
    status: isWaiting
      ? { text: snake.ready[state.heading], tone: 'accent' }
      : { text: compass(t, state), tone: 'muted' },
  };
}
