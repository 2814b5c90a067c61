import fc from 'fast-check';
import { openEditor, SET } from './support';

const KEYS = [...'hjklHJKL12345x#$.@*+-irfgc[]|_(){}uyn<>mp', 'space', 'ctrl-left', 'ctrl-down', 'tab'];
const cell = fc.option(fc.nat(26), { nil: undefined });
const pointer = fc.record({
  action: fc.constantFrom('down', 'drag', 'up'),
  button: fc.constantFrom('left', 'right'),
  cell,
});
const input = fc.oneof({ arbitrary: fc.constantFrom(...KEYS), weight: 4 }, pointer);

test('after any keys and clicks, undoing everything gives the file back as it was', async () => {
  const editor = await openEditor({ text: SET });
  const { controller } = editor;
  const drawing = controller.top;
  fc.assert(
    fc.property(fc.array(input, { minLength: 30, maxLength: 80 }), (inputs) => {
      for (const one of inputs) {
        const { width = 0, height = 0 } = controller.view().page.board?.scene ?? {};
        if (typeof one === 'string') controller.press(one);
        else controller.point({ ...one, cell: one.cell < width * height ? one.cell : undefined });
      }
      controller.reveal(drawing);
      inputs.forEach(() => controller.press('u'));
      expect(controller.view().page.subtitle).not.toContain('unsaved');
    }),
    { numRuns: 60 },
  );
  await editor.press('s');
  expect(editor.onDisk()).toBe(SET);
});
