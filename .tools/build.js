// Builds dist/. Start-up is nearly all loading and compiling, so the program and the libraries of its screen become a
// few files, and V8's compiled form of each is stored beside it.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { dirname } = require('node:path');
const esbuild = require('esbuild');
const { buildSolver } = require('./build-solver');
const { divide } = require('./bundles');
const { at, modified, replace } = require('./setup');
const { spreads } = require('./spreads');
const { substitutes } = require('./substitutes');

const inSokoban = (...files) => files.map((file) => `src/games/sokoban/${file}.ts`);

/** The bundles of the main thread, each with the files that it is there for. A test checks what a first frame loads. */
const PROGRAM = {
  // Any command, and a piped script of the course.
  program: ['src/hosts/cli/program.ts', ...inSokoban('commands/index', 'commands/play', 'text/index', 'script')],
  // The first frame of the home screen and of the course.
  screen: [
    'src/ui/terminal.ts',
    ...inSokoban('art/sheet', 'cards'),
    'src/games/snake/text/index.ts',
    'src/games/nuguri/text/index.ts',
  ],
  // The first frame of any other collection.
  'free-play': inSokoban('free/free'),
  translations: ['ko', 'zh'].flatMap((language) => [
    ...['shell', 'shell/real-time', 'games/snake', 'games/nuguri'].map((folder) => `src/${folder}/text/${language}.ts`),
    ...inSokoban(`text/${language}/index`),
  ]),
  rest: [],
};

/** A background thread's one bundle. */
const JOBS = { jobs: ['src/hosts/job-thread.ts'] };

const SOLVER_RUNTIME = 'node_modules/assemblyscript';

/** The bundles hold copies of the libraries, so their licences go with them. */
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

const BUNDLING = {
  absWorkingDir: at(),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  target: 'node20',
  // A package is a dependency or is bundled, never both.
  external: [...Object.keys(require(at('package.json')).dependencies), '#solver'],
  // blessed is not written for strict mode.
  tsconfigRaw: {},
  write: false,
  logLevel: 'error',
};

const PROGRAM_BUNDLING = {
  ...BUNDLING,
  // Short names load faster, and long ones make a stack trace readable.
  ...(process.env.SOKOBAN_DEBUG ? {} : { minify: true, lineLimit: 120 }),
  // Only `require` can reach another bundle.
  supported: { 'dynamic-import': false },
  plugins: [substitutes, spreads],
};

/** It is not minified, so that `import` finds the names of its exports. Its types are slow to make, and seldom change. */
async function buildLibrary() {
  const { outputFiles } = await esbuild.build({ ...BUNDLING, entryPoints: ['src/index.ts'] });
  replace(outputFiles[0].path, outputFiles[0].text);
  for (const name of ['index', 'games/sokoban/api/types']) {
    const [source, declarations] = [at('src', `${name}.ts`), at('dist', `${name}.d.ts`)];
    if (modified(declarations) > modified(source)) continue;
    fs.mkdirSync(dirname(declarations), { recursive: true });
    replace(declarations, require('typescript').transpileDeclaration(fs.readFileSync(source, 'utf8'), {}).outputText);
  }
}

async function build() {
  const bundles = (await Promise.all([PROGRAM, JOBS].map((roots) => divide(PROGRAM_BUNDLING, roots)))).flat();
  const starters = await esbuild.build({ ...PROGRAM_BUNDLING, entryPoints: ['src/main.ts', 'src/worker.ts'] });
  fs.mkdirSync(at('dist'), { recursive: true });
  // V8 would take the compiled form of an older text of the same length for its own.
  for (const name of fs.readdirSync(at('dist')))
    if (name.endsWith('.cache')) fs.rmSync(at('dist', name), { force: true });
  replace(
    at('dist', 'LICENSES.txt'),
    licences([...bundles.flatMap(({ files }) => files), SOLVER_RUNTIME]).join('\n\n'),
  );
  for (const { name, code } of bundles) replace(at('dist', `${name}.js`), inAscii(wrapped(code)));
  for (const { path, text } of starters.outputFiles) replace(path, text, text.startsWith('#!') ? 0o755 : 0o644);
  await buildLibrary();
  await buildSolver();
  // Should this fail, the program only starts more slowly.
  spawnSync(process.execPath, [at('.tools', 'warm-up.js')], { stdio: ['ignore', 'ignore', 2], timeout: 60_000 });
}

build().catch((error) => {
  // esbuild has printed its own.
  if (!error.errors) console.error(error.message);
  process.exitCode = 2;
});
