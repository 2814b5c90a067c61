import type { View } from '../../shell/view';
import { scaleFor } from '../scale';
import { BoardPainter } from './board-painter';
import type { Frame, Target, Widget } from './widget';

export const isDimmed = ({ overlay }: View): boolean =>
  overlay !== undefined && !(overlay.kind === 'dialog' && overlay.festive);

export class BoardPane implements Widget {
  private readonly painter = new BoardPainter();
  private hasBoard = false;

  paint({ canvas, view, layout, isFresh }: Frame): void {
    const { board } = view.page;
    if (board) {
      const scale = scaleFor(board, layout.pane, canvas.capabilities, view.settings.tiles);
      this.painter.paint(canvas, layout.pane, board, scale, { isDim: isDimmed(view), isFresh });
    }
    this.hasBoard = board !== undefined;
  }

  hit(x: number, y: number): Target | undefined {
    const cell = this.hasBoard ? this.painter.cellAt(x, y) : undefined;
    return cell === undefined ? undefined : { cell };
  }
}
