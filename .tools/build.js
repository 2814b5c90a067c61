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

/** Stands in for a module of Node's that the libraries load at once and hardly use. */
const loadedLate = (name) => `
  module.exports = new Proxy(function () {}, {
    get: (_, key) => require('node:${name}')[key],
    apply: (_, self, args) => ${name === 'assert' ? 'args[0] || ' : ''}require('node:${name}')(...args),
  });`;

const libraries = {
  name: 'libraries',
  setup(build) {
    build.onLoad({ filter: /blessed.lib.blessed\.js$/ }, () => ({ contents: blessedIndex() }));
    // src/ui/blessed-screen.ts stands in for blessed's reader of terminfo.
    build.onLoad({ filter: /blessed.lib.tput\.js$/ }, () => ({ contents: '' }));
    build.onResolve({ filter: /^(node:)?(assert|child_process)$/ }, ({ path: name, importer }) =>
      importer.includes('node_modules') ? { path: name.replace('node:', ''), namespace: 'late' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'late' }, ({ path: name }) => ({ contents: loadedLate(name) }));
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

async function build() {
  const { metafile, outputFiles } = await esbuild.build({
    absWorkingDir: at(),
    entryPoints: { program: 'src/cli/program.ts', worker: 'src/worker.ts', main: 'src/main.ts' },
    outdir: 'dist',
    bundle: true,
    platform: 'node',
    target: 'node20',
    // The last two are optional parts of blessed.
    external: ['saxes', 'env-paths', 'term.js', 'pty.js'],
    // blessed is not written for strict mode.
    tsconfigRaw: {},
    plugins: [libraries],
    minifyWhitespace: true,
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
  for (const { path, text } of outputFiles) replace(path, inAscii(text), text.startsWith('#!') ? 0o755 : 0o644);
  // Should this fail, the program only starts more slowly.
  spawnSync(process.execPath, [at('.tools', 'warm-up.js')], { stdio: ['ignore', 'ignore', 2], timeout: 60_000 });
}

build().catch((error) => {
  // esbuild has printed its own.
  if (!error.errors) console.error(error.message);
  process.exitCode = 2;
});
