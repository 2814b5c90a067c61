// Runs one TypeScript file, such as a benchmark, from the project's folder: node .tools/run.js FILE [ARGUMENT...]
const path = require('node:path');
const { at, bundle, setUp } = require('./setup');

const [file] = process.argv.splice(2, 1);
setUp();
bundle([path.resolve(file)], '.cache');
require(at('.cache', `${path.basename(file, '.ts')}.js`));
