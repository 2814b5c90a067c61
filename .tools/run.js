// Runs one TypeScript file, such as a benchmark, from the project's folder: node .tools/run.js FILE [ARGUMENT...]
const path = require('node:path');
const { at, setUp } = require('./setup');

const [file] = process.argv.splice(2, 1);
setUp();
require('esbuild').buildSync({
  entryPoints: [file],
  outdir: at('.cache'),
  bundle: true,
  platform: 'node',
  packages: 'external',
  logLevel: 'warning',
});
require(at('.cache', `${path.basename(file, '.ts')}.js`));
