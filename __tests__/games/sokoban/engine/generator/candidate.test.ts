import { BackwardSearch } from '../../../../../src/games/sokoban/engine/generator/backward-search';
import { isSolvableBoxByBox, straightPushes } from '../../../../../src/games/sokoban/engine/generator/candidate';
import { holds, Room } from '../../../../../src/games/sokoban/engine/generator/room';
import { levelOf } from '../../../../support/levels';

function measure(...rows: string[]) {
  const level = levelOf(...rows);
  const floor = [...level.floor];
  const constraints = { width: level.width, height: level.height, symmetry: 'none', boxes: 0, area: 32 } as const;
  const room = new Room({ constraints, floor, goals: [...level.goals] });
  const boxes = [...level.boxes].reduce((spots, box) => spots | (1 << floor.indexOf(box)), 0);
  const keeper = floor.indexOf(level.keeper);
  const search = new BackwardSearch();
  search.explore(room, 255);
  const start = search.boxes.findIndex((found, index) => found === boxes && holds(search.reach[index], keeper));
  return (
    start >= 0 && {
      pushes: search.pushes[start],
      macroMoves: search.macroMoves[start],
      straight: straightPushes(room, boxes),
      boxByBox: isSolvableBoxByBox(room, boxes, keeper),
    }
  );
}

test('boxes that go straight to their goals can be done one by one', () => {
  const measures = measure('######', '#@$ .#', '# $ .#', '######');
  expect(measures).toEqual({ pushes: 4, macroMoves: 2, straight: 4, boxByBox: true });
});

test('a box that must first be pushed away costs more than its distance', () => {
  const measures = measure('    #####', '#####   #', '#.@$    #', '#####   #', '    #####');
  expect(measures).toEqual({ pushes: 8, macroMoves: 1, straight: 2, boxByBox: true });
});

test('boxes that get in each other’s way cannot be done one by one', () => {
  const measures = measure('    ####', '#####  #', '#@$.   #', '###.$  #', '  #  ###', '  ####');
  expect(measures).toEqual({ pushes: 8, macroMoves: 4, straight: 2, boxByBox: false });
});

test('the search never finds a position that cannot be solved', () => {
  expect(measure('######', '#.@$ #', '######')).toBe(false);
});

test('a room may have all of 32 cells', () => {
  const measures = measure('##########', '#@       #', '#        #', '#   $    #', '#       .#', '##########');
  expect(measures).toEqual({ pushes: 5, macroMoves: 1, straight: 5, boxByBox: true });
});
