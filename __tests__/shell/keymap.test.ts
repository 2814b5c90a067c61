import path from 'node:path';
import ts from 'typescript';

const FILE = path.join(__dirname, 'example.ts').replaceAll(path.sep, '/');

const HEAD = `
import { forEachOf, HandledKeys, type Keymap, keyTable } from '../../src/shell/keys/keymap';
import { sharedMessages } from '../../src/shell/text/catalogue';
const { bind, keymap } = keyTable(sharedMessages);
const row = <Command extends string>(command: Command) => bind(command, 'x', (t) => t.common.keys.play);
const KEYS = keymap((t) => t.common.menu, [row('help'), row('jump'), row('go-left'), row('go-right')]);
const jump = () => undefined;`;

/** Each line, and whether the compiler should take it. */
const CASES: [string, boolean][] = [
  [`HandledKeys.of(KEYS, { jump, ...forEachOf(['left', 'right'], jump, 'go-') });`, true],
  [`HandledKeys.of(KEYS, forEachOf(['left', 'right'], jump, 'go-'));`, false],
  [`HandledKeys.of(() => KEYS, { jump, ...forEachOf(['left'], jump, 'go-') });`, false],
  [`HandledKeys.of(KEYS, { jump, ...forEachOf(['left', 'right'], jump) });`, false],
  [`HandledKeys.of(KEYS as Keymap, { jump });`, false],
  [`const forged: HandledKeys = { keymap: () => KEYS, run: jump };`, false],
];

test('a key without a handler does not compile', () => {
  const text = [HEAD.replaceAll('\n', ' '), ...CASES.map(([line]) => line)].join('\n');
  const options = { strict: true, types: [], lib: ['lib.es2023.d.ts'], target: ts.ScriptTarget.ES2023 };
  const host = ts.createCompilerHost(options);
  const { readFile } = host;
  host.readFile = (name) => (name === FILE ? text : readFile(name));
  const program = ts.createProgram([FILE], options, host);
  const source = program.getSourceFile(FILE);
  const refused = program
    .getSemanticDiagnostics(source)
    .map(({ start }) => source.getLineAndCharacterOfPosition(start).line);
  expect(refused).toEqual(CASES.flatMap(([, compiles], index) => (compiles ? [] : index + 1)));
});
