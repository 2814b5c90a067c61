import type { Scene } from '../../core/game';
import { cellAt, pointOf } from '../../core/grid';

const RAYS = 8;

/** A ring of sparkles, `radius` cells from the player, who is the last figure. */
export function withBurst(scene: Scene, radius: number): Scene {
  const { x, y } = pointOf(scene, scene.figures[scene.figures.length - 1].cell);
  const sparkles = Array.from({ length: RAYS }, (_, ray) => (2 * Math.PI * ray) / RAYS).flatMap((angle) => {
    const cell = cellAt(scene, x + Math.round(radius * Math.cos(angle)), y + Math.round(radius * Math.sin(angle)));
    return cell === undefined ? [] : [{ cell, tile: 'sparkle' }];
  });
  return { ...scene, figures: [...scene.figures, ...sparkles] };
}
