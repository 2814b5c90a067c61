import fs = require('node:fs');
import path = require('node:path');

function packageFolder(from: string): string {
  const isHere = fs.existsSync(path.join(from, 'package.json')) || from === path.dirname(from);
  return isHere ? from : packageFolder(path.dirname(from));
}

const ROOT = packageFolder(__dirname);

export const assetPath = (name: string): string => path.join(ROOT, 'assets', name);

export function packageVersion(): string {
  return JSON.parse(fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8')).version;
}

/** The flag, else the variable, else `saves/` in a checkout, else the user's data folder. */
export function savesFolder(flag: string | undefined): string {
  const chosen = flag || process.env.SOKOBAN_SAVES;
  if (chosen) return path.resolve(chosen);
  // An installed package has no sources.
  if (fs.existsSync(path.join(ROOT, 'src'))) return path.join(ROOT, 'saves');
  const envPaths = require('env-paths') as typeof import('env-paths');
  return envPaths('sokoban-arcade', { suffix: '' }).data;
}
