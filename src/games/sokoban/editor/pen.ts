import { type Direction, OFFSETS, type Point, pointOf } from '../../../core/grid';
import { LIMITS } from '../../../core/limits';
import type { Pointer } from '../../../shell/mode';
import {
  areaBetween,
  type Brush,
  BRUSHES,
  type BrushOrEraser,
  clearArea,
  paint,
  pasteBlock,
  type Shape,
  SHAPES,
  withoutKeeper,
} from '../engine/drafting/brushes';
import { copyArea, type GrownSheet, grownToHold, minus, plus, withMargin } from '../engine/drafting/sheet';
import { type Rows, sizeOf } from '../engine/level';
import type { EditHistory } from './edit-history';

export type Tool = Shape | 'moveBlock' | 'copyBlock';

/** A shape or a block that is not finished yet. */
interface Gesture {
  readonly tool: Tool;
  readonly anchor: Point;
  /** The block's other corner, and where the cursor held it. */
  readonly lifted?: { readonly corner: Point; readonly grip: Point };
}

const SIGN_BRUSHES: Readonly<Record<string, Brush>> = {
  '#': 'wall',
  $: 'box',
  '.': 'goal',
  '@': 'keeper',
  '-': 'floor',
};

const isShape = (tool: Tool): tool is Shape => tool in SHAPES;

/** Draws on the open level, by keys or by mouse. */
export class Pen {
  brush: Brush = 'wall';
  gesture: Gesture | undefined;
  /** A mouse button is down. The sheet does not grow meanwhile, since it would slide from under the pointer. */
  private stroke: { readonly brush: BrushOrEraser; readonly start: Point; hasDrawn: boolean } | undefined;

  constructor(private readonly edits: EditHistory) {}

  turnBrush(by: number): void {
    this.brush = BRUSHES[(BRUSHES.indexOf(this.brush) + by + BRUSHES.length) % BRUSHES.length];
  }

  /** The sheet grows under an unfinished shape, and otherwise stops the cursor. */
  move(direction: Direction, cells = 1): void {
    const { edits } = this;
    const step = { x: OFFSETS[direction].x * cells, y: OFFSETS[direction].y * cells };
    const grown = grownToHold(edits.sheet, [plus(edits.cursor, step)]);
    const { width, height } = sizeOf(grown.sheet.rows);
    if (this.gesture && !edits.sheet.isAllBoard && Math.max(width, height) <= LIMITS.boardSide + 2) this.grow(grown);
    edits.moveTo(plus(edits.cursor, step));
  }

  trail(direction: Direction): void {
    const from = this.edits.cursor;
    this.move(direction);
    if (!this.gesture) this.redraw(paint(this.edits.sheet.rows, [from, this.edits.cursor], this.brush));
  }

  dab(brush: BrushOrEraser): void {
    this.redraw(paint(this.edits.sheet.rows, [this.edits.cursor], brush));
  }

  /** Makes the cell exactly that sign. */
  type(sign: string): void {
    const { sheet, cursor } = this.edits;
    this.brush = SIGN_BRUSHES[sign] ?? this.brush;
    this.redraw(
      pasteBlock('@+'.includes(sign) ? withoutKeeper(sheet.rows) : sheet.rows, [sign.replace('-', ' ')], cursor),
    );
  }

  /** A tool's key starts it at the cursor, and a second press finishes it. */
  use(tool: Tool): void {
    if (this.gesture?.tool === tool) this.press();
    else this.gesture = { tool, anchor: this.gesture?.anchor ?? this.edits.cursor };
  }

  press(): void {
    const { gesture, edits } = this;
    if (!gesture) return this.dab(this.brush);
    if (!isShape(gesture.tool) && !gesture.lifted) {
      this.gesture = { ...gesture, lifted: { corner: edits.cursor, grip: edits.cursor } };
      return;
    }
    if (!edits.sheet.isAllBoard) this.grow(grownToHold(edits.sheet, this.corners()));
    this.redraw(this.preview());
  }

  point({ action, button, cell }: Pointer): void {
    if (action === 'up') return this.lift();
    if (cell === undefined) return;
    const to = pointOf(sizeOf(this.edits.sheet.rows), cell);
    if (action === 'down')
      this.stroke = { brush: button === 'left' ? this.brush : 'eraser', start: to, hasDrawn: false };
    const { edits, gesture, stroke } = this;
    const from = edits.cursor;
    if (!stroke || (action === 'drag' && from.x === to.x && from.y === to.y)) return;
    edits.moveTo(to);
    if (!gesture) {
      // A quick drag skips cells.
      const points = action === 'down' ? [to] : SHAPES.line(from, to).slice(1);
      if (edits.draw(paint(edits.sheet.rows, points, stroke.brush), stroke.hasDrawn)) stroke.hasDrawn = true;
    } else if (gesture.lifted && action === 'down') {
      this.gesture = { ...gesture, lifted: { ...gesture.lifted, grip: plus(gesture.lifted.grip, minus(to, from)) } };
    } else if (!gesture.lifted && action === 'drag') {
      // A click ends the shape that began at the cursor; a drag makes one of its own.
      this.gesture = { ...gesture, anchor: stroke.start };
    }
  }

  /** The sheet as it would be if the gesture were finished now. */
  preview(): Rows {
    const { gesture, stroke } = this;
    const { sheet, cursor } = this.edits;
    if (gesture && isShape(gesture.tool)) {
      const brush = stroke?.brush === 'eraser' ? 'floor' : this.brush;
      return paint(sheet.rows, SHAPES[gesture.tool](gesture.anchor, cursor), brush);
    }
    if (!gesture?.lifted) return sheet.rows;
    const area = areaBetween(gesture.anchor, gesture.lifted.corner);
    const block = copyArea(sheet.rows, area);
    const to = plus(area, minus(cursor, gesture.lifted.grip));
    return gesture.tool === 'moveBlock'
      ? pasteBlock(clearArea(sheet.rows, area), block, to)
      : pasteBlock(sheet.rows, withoutKeeper(block), to);
  }

  /** Two opposite corners of the gesture, where it is now. */
  corners(): Point[] {
    const { gesture } = this;
    const { cursor } = this.edits;
    if (!gesture?.lifted) return gesture ? [gesture.anchor, cursor] : [];
    const { corner, grip } = gesture.lifted;
    return [gesture.anchor, corner].map((point) => plus(point, minus(cursor, grip)));
  }

  /** Forgets whatever is unfinished. False if nothing was. */
  cancel(): boolean {
    const wasBusy = this.gesture !== undefined;
    this.gesture = this.stroke = undefined;
    return wasBusy;
  }

  /** One step of the history, after which there is again room to draw on every side. */
  redraw(rows: Rows, solutions = this.edits.entry.solutions): void {
    this.cancel();
    this.edits.draw(rows, false, solutions);
    this.grow(withMargin(this.edits.sheet));
  }

  private lift(): void {
    if (!this.stroke) return;
    if (this.gesture) this.press();
    else this.grow(withMargin(this.edits.sheet));
    this.stroke = undefined;
  }

  private grow(grown: GrownSheet): void {
    const { gesture } = this;
    const moved = (point: Point): Point => plus(point, grown.shift);
    const lifted = gesture?.lifted && { corner: moved(gesture.lifted.corner), grip: moved(gesture.lifted.grip) };
    this.gesture = gesture && { ...gesture, anchor: moved(gesture.anchor), lifted };
    this.edits.grow(grown);
  }
}
