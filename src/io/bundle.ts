import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

/**
 * Like `require` for a file that the build put beside this one, but with the compiled form that the build stored, which
 * halves start-up. Any other release of Node compiles the text as usual.
 */
export function loadBundle<Exports>(name: string): Exports {
  const filename = join(__dirname, `${name}.js`);
  const cache = join(__dirname, `${name}.${process.version}-${process.arch}.cache`);
  const source = readFileSync(filename, 'latin1');
  const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
  const module = { exports: {} };
  script.runInThisContext()(module, require, __dirname);
  return module.exports as Exports;
}
