import type { Direction } from '../../../core/grid';
import type { Brush } from '../engine/drafting/brushes';
import { type Axis, stretch, type Turn, turnMoves, turnRows } from '../engine/drafting/reshape';
import type { EditHistory } from './edit-history';
import type { DrawingCommand } from './keys';
import type { Pen, Tool } from './pen';

const LEAP = 10;

function turn({ sheet, entry }: EditHistory, pen: Pen, how: Turn): void {
  const solutions = entry.solutions.map((list) => turnMoves(list, how));
  pen.redraw(turnRows(sheet.rows, how), solutions.length > 0 ? solutions : entry.solutions);
}

function stretchAtCursor({ sheet, cursor }: EditHistory, pen: Pen, axis: Axis, count: number): void {
  pen.redraw(stretch(sheet.rows, axis, axis === 'row' ? cursor.y : cursor.x, count));
}

/** Carries out a key that moves the cursor or changes the board. Its command is a verb and, after a colon, an object. */
export function draw(work: EditHistory, pen: Pen, command: DrawingCommand): void {
  const [verb, object] = command.split(':');
  switch (verb) {
    case 'leap':
      return pen.move(object as Direction, LEAP);
    case 'trail':
      return pen.trail(object as Direction);
    case 'brush':
      pen.brush = object as Brush;
      return;
    case 'wheel':
      return pen.turnBrush(object === 'down' ? 1 : -1);
    case 'sign':
      return pen.type(object);
    case 'tool':
      return pen.use(object as Tool);
    case 'turn':
      return turn(work, pen, object as Turn);
    case 'insert':
    case 'cut':
      return stretchAtCursor(work, pen, object as Axis, verb === 'insert' ? 1 : -1);
    case 'draw':
      return pen.press();
    case 'erase':
      return pen.dab('eraser');
    default:
      return pen.move(verb as Direction);
  }
}
