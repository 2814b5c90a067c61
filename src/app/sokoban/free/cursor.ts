import { type Cell, type Direction, neighbour } from '../../../core/grid';
import { CURSOR_KEYS } from '../../keys/free';
import type { Keymap } from '../../keys/keymap';
import type { Mode, Pointer } from '../../mode';
import type { Page } from '../../view';
import type { Desk } from './desk';
import type { Hand } from './hand';

/** Does with keys what the mouse does. */
export class CursorMode implements Mode {
  private cell: Cell;

  constructor(
    private readonly desk: Desk,
    private readonly hand: Hand,
    private readonly below: () => Page,
  ) {
    this.cell = desk.state.keeper;
  }

  keymap(): Keymap {
    return CURSOR_KEYS[this.desk.app.settings.keys];
  }

  intercept(key: string): boolean {
    return key === 'escape' && this.hand.drop();
  }

  run(command: Direction | 'click' | 'nextBox'): void {
    const boxes = [...this.desk.state.boxes];
    if (command === 'click') this.hand.click(this.cell);
    else if (command === 'nextBox') this.cell = boxes.find((box) => box > this.cell) ?? boxes[0];
    else this.cell = neighbour(this.desk.level, this.cell, command) ?? this.cell;
  }

  point(pointer: Pointer): void {
    this.cell = pointer.cell ?? this.cell;
    this.hand.point(pointer);
  }

  page(): Page {
    const page = this.below();
    const board = page.board && {
      scene: {
        ...page.board.scene,
        figures: [...page.board.scene.figures, { cell: this.cell, tile: 'cursor' }],
        focus: this.cell,
      },
    };
    const isUrgent = this.hand.status() || page.status?.tone === 'danger';
    return { ...page, board, status: isUrgent ? page.status : { text: this.desk.app.t.free.cursorText } };
  }
}
