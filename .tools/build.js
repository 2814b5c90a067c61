// Builds dist/. Start-up is nearly all loading and compiling, so the program and the libraries of its screen become one
// file, and V8's compiled form of that file is stored beside it.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const esbuild = require('esbuild');
const { at, replace } = require('./setup');

const blessed = (...parts) => at('node_modules', 'blessed', ...parts);

/** blessed's index, but with each widget loaded when it is first used. */
function blessedIndex() {
  const { classes } = require(blessed('lib', 'widget'));
  const widget = (name) => `{ enumerable: true, get: () => require('./widgets/${name.toLowerCase()}') }`;
  const names = classes.flatMap((name) => [name, name.toLowerCase()]);
  return `
    exports.program = exports.Program = require('./program');
    exports.colors = require('./colors');
    exports.unicode = require('./unicode');
    Object.assign(exports, (exports.helpers = require('./helpers')));
    Object.defineProperties(exports, { ${names.map((name) => `${name}: ${widget(name)}`).join()} });`;
}

/** Stands in for a module of Node's that is imported at once and seldom used. */
function loadedLate(name) {
  if (name === 'assert') return `export const ok = (holds) => holds || require('node:assert').ok(holds);`;
  const functions = Object.keys(require(name)).filter((key) => /^[a-z]/.test(key));
  return functions
    .map((key) => `export const ${key} = (...args) => require('node:${name}').${key}(...args);`)
    .join('\n');
}

/** For a default import, esbuild would wrap each of the module's members in a getter, once for every importer. */
const DEFAULT_IMPORT = /^import (\w+)(?:, \{ type \w+ \})? from ('node:\w+'|'blessed');/gm;

const quickStart = {
  name: 'quick start',
  setup(build) {
    build.onLoad({ filter: /blessed.lib.blessed\.js$/ }, () => ({ contents: blessedIndex() }));
    // src/ui/blessed-screen.ts stands in for blessed's reader of terminfo.
    build.onLoad({ filter: /blessed.lib.tput\.js$/ }, () => ({ contents: '' }));
    build.onResolve({ filter: /^(node:)?(assert|child_process|timers\/promises)$/ }, ({ path, namespace }) =>
      namespace === 'late' ? undefined : { path: path.replace('node:', ''), namespace: 'late' },
    );
    build.onLoad({ filter: /./, namespace: 'late' }, ({ path }) => ({ contents: loadedLate(path) }));
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: fs.readFileSync(path, 'utf8').replace(DEFAULT_IMPORT, 'const $1 = require($2);'),
      loader: 'ts',
    }));
  },
};

/** The bundle holds copies of the libraries, so their licences go with it. */
function licences(inputs) {
  const folders = new Set(inputs.flatMap((file) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return [...folders].map((folder) => {
    const { name, version, license, author } = require(at(folder, 'package.json'));
    const file = fs.readdirSync(at(folder)).find((one) => /^licen[cs]e/i.test(one));
    const text = file ? fs.readFileSync(at(folder, file), 'utf8') : `${license}, by ${author?.name ?? author}\n`;
    return `${name} ${version}\n\n${text}`;
  });
}

/** ASCII loads several times faster than UTF-8. esbuild escapes strings itself, but not patterns. */
const inAscii = (code) =>
  code.replace(/[\x80-\uffff]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The form that src/io/bundle.ts loads. Wrapping it there would copy the whole text. */
const wrapped = (code) => `(function (module, require, __dirname) {${code}})\n`;

async function build() {
  const { metafile, outputFiles } = await esbuild.build({
    absWorkingDir: at(),
    entryPoints: { program: 'src/hosts/cli/program.ts', worker: 'src/worker.ts', main: 'src/main.ts' },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // A package is a dependency or is bundled, never both. The last two are optional parts of blessed.
    external: [...Object.keys(require(at('package.json')).dependencies), 'term.js', 'pty.js'],
    // blessed is not written for strict mode.
    tsconfigRaw: {},
    plugins: [quickStart],
    // Short names load faster, and long ones make a stack trace readable.
    minify: !process.env.SOKOBAN_DEBUG,
    lineLimit: 120,
    metafile: true,
    write: false,
    logLevel: 'error',
  });
  fs.mkdirSync(at('dist'), { recursive: true });
  // V8 would take the compiled form of an older text of the same length for its own.
  for (const name of fs.readdirSync(at('dist')))
    if (name.endsWith('.cache')) fs.rmSync(at('dist', name), { force: true });
  replace(at('dist', 'LICENSES.txt'), licences(Object.keys(metafile.inputs)).join('\n\n'));
  for (const { path, text } of outputFiles)
    replace(path, inAscii(path.endsWith('program.js') ? wrapped(text) : text), text.startsWith('#!') ? 0o755 : 0o644);
  // Should this fail, the program only starts more slowly.
  spawnSync(process.execPath, [at('.tools', 'warm-up.js')], { stdio: ['ignore', 'ignore', 2], timeout: 60_000 });
}

build().catch((error) => {
  // esbuild has printed its own.
  if (!error.errors) console.error(error.message);
  process.exitCode = 2;
});
