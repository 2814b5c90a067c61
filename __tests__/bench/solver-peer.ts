import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { InputError } from '../../src/core/errors';
import type { Level } from '../../src/games/sokoban/engine/level';
import { winningLine } from '../../src/games/sokoban/engine/verify';

export interface Run {
  readonly status: string;
  readonly seconds: number;
  readonly solution?: string;
}

/** Lines of nothing but LURD letters; a long solution may be wrapped over several. */
const MOVE_LINES = /(?:^[ \t]*[lurd]+[ \t]*(?:\r?\n|$))+/gim;

/**
 * Runs another solver in an empty folder, with a file of one level as its first argument. Solvers differ in where they
 * write, so any moves that it prints or leaves in that folder are tried on the level.
 */
export function runPeer(executable: string, extra: readonly string[], level: Level, limit: number): Run {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'sokoban-peer-'));
  try {
    fs.writeFileSync(path.join(folder, 'level.sok'), `${level.rows.join('\n')}\n`);
    const began = performance.now();
    const { pid, stdout, error } = spawnSync(path.resolve(executable), ['level.sok', ...extra], {
      cwd: folder,
      encoding: 'utf8',
      timeout: Math.ceil(limit * 1000),
      killSignal: 'SIGKILL',
      maxBuffer: 256 * 1024 * 1024,
    });
    const seconds = (performance.now() - began) / 1000;
    if (!pid) throw new InputError(`${executable} cannot be run: ${error?.message}`);
    const files = fs.readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
    const solution = [stdout, ...files.map(({ name }) => fs.readFileSync(path.join(folder, name), 'latin1'))]
      .flatMap((text) => text.match(MOVE_LINES) ?? [])
      .map((lines) => winningLine(level, lines.replace(/\s/g, '')))
      .find((line) => line !== undefined);
    return { status: solution ? 'solved' : 'failed', seconds, solution };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
