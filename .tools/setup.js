// Installs and builds whatever is missing or stale. It is plain JavaScript because it runs before anything is installed.
// Standard input and output belong to the game, so it reads nothing and reports on standard error.
const fs = require('node:fs');
const path = require('node:path');

const ROOT = path.join(__dirname, '..');
const at = (...parts) => path.join(ROOT, ...parts);
const modified = (file) => fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function newest(folder) {
  const times = fs.readdirSync(folder, { withFileTypes: true }).map((entry) => {
    const file = path.join(folder, entry.name);
    return entry.isDirectory() ? newest(file) : modified(file);
  });
  return Math.max(modified(folder), ...times);
}

function isInstalled() {
  const { dependencies, devDependencies } = require(at('package.json'));
  return Object.entries({ ...dependencies, ...devDependencies }).every(([name, version]) => {
    const manifest = at('node_modules', name, 'package.json');
    return fs.existsSync(manifest) && JSON.parse(fs.readFileSync(manifest, 'utf8')).version === version;
  });
}

function install() {
  console.error('Installing packages (first run only)...');
  // A global install from a git URL hands its own flags down, so each one that matters is set here.
  const flags = ['ci', '--include=dev', '--ignore-scripts', '--global=false', '--dry-run=false', '--loglevel=error'];
  const npm = process.env.npm_execpath;
  const [command, args] = npm?.endsWith('npm-cli.js') ? [process.execPath, [npm, ...flags]] : ['npm', flags];
  const { status } = require('node:child_process').spawnSync(command, args, {
    cwd: ROOT,
    stdio: ['ignore', 2, 2],
    shell: command === 'npm' && process.platform === 'win32',
  });
  if (status !== 0) {
    console.error('The packages could not be installed. Check the network, then run "npm ci".');
    process.exit(2);
  }
}

/** One file per entry point: reading hundreds of modules would cost more than the rest of start-up. */
function bundle(entryPoints, outdir) {
  require('esbuild').buildSync({
    absWorkingDir: ROOT,
    entryPoints,
    outdir,
    bundle: true,
    platform: 'node',
    target: 'node20',
    packages: 'external',
    logLevel: 'warning',
  });
}

function setUp({ force = false } = {}) {
  const sources = Math.max(newest(at('src')), modified(at('package.json')));
  if (!force && modified(at('dist', 'main.js')) > sources && fs.existsSync(at('node_modules', 'jest'))) return;
  if (!isInstalled()) install();
  bundle(['src/*.ts'], 'dist');
}

module.exports = { at, bundle, setUp };

if (require.main === module) setUp({ force: process.argv.includes('--force') });
