import type { App } from '../../shell/mode';
import { Ticker } from '../../shell/timers';
import type { Page } from '../../shell/view';

const FRAME_MS = 130;
const FRAMES = 12;

/** The brief celebration of a win: the boxes twinkle in turn. */
export class Sparkles {
  private frame = 0;
  private readonly ticker: Ticker;

  constructor(app: App) {
    this.ticker = new Ticker(app, () => {
      if (++this.frame === FRAMES) this.ticker.stop();
    });
  }

  start(): void {
    if (this.frame < FRAMES) this.ticker.start(FRAME_MS);
  }

  stop(): void {
    this.ticker.stop();
    this.frame = FRAMES;
  }

  celebrate(page: Page): Page {
    if (!page.board || this.frame === FRAMES) return page;
    const { scene } = page.board;
    const sparkles = scene.figures
      .filter(({ tile }, index) => tile === 'box-home' && (index + this.frame) % 3 === 0)
      .map(({ cell }) => ({ cell, tile: 'sparkle' }));
    return { ...page, board: { ...page.board, scene: { ...scene, figures: [...scene.figures, ...sparkles] } } };
  }
}
