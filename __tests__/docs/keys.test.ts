import fs from 'node:fs';
import path from 'node:path';
import { contextsOf, keysPage, TABLE } from './keys-page';

const keymaps = Object.values(TABLE)
  .flatMap(contextsOf)
  .flatMap((context) => (context.vi ? [context.vi, context.wasd] : [context]));

test('docs/keys.md is what the key table gives; `npm run docs:keys` writes it', () => {
  expect(fs.readFileSync(path.join(__dirname, '../../docs/keys.md'), 'utf8')).toBe(keysPage());
});

test('the page covers every file of the key table', () => {
  const names = fs.readdirSync(path.join(__dirname, '../../src'), { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => /(^|[\\/])keys(\.ts|[\\/]shared\.ts)$/.test(name));
  expect(Object.values(TABLE).flat()).toHaveLength(files.length);
});

test('no context gives one key two commands', () => {
  for (const { bindings } of keymaps) {
    const keys = bindings.flatMap((binding) => binding.keys);
    expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  }
});
