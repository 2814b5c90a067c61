import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { formatRecording, record } from '../../src/core/recording';
import { judge } from '../../src/games/sokoban/engine/collection';
import { levelFingerprint, sizeOf } from '../../src/games/sokoban/engine/level';
import { countPushes } from '../../src/games/sokoban/engine/moves';
import { SOKOBAN } from '../../src/games/sokoban/engine/rules';
import { SYMMETRIES, turnMoves, turnRows } from '../../src/games/sokoban/engine/symmetry';
import { campaignLevels, fileOf, keysFor } from './levels';
import { ENVIRONMENT, freshFolder, MAIN } from './measure';

export const LEVELS = 100;

/** A name of letters alone. */
export const nameOf = (start: string, number: number) =>
  start + [...number.toString(26)].map((digit) => String.fromCharCode(97 + parseInt(digit, 26))).join('');

/** The campaign, and then its levels turned, until there are a hundred. */
export function classLevels() {
  const campaign = campaignLevels();
  const levels = Array.from({ length: LEVELS }, (_, index) => {
    const [entry, symmetry] = [campaign[index % campaign.length], SYMMETRIES[Math.floor(index / campaign.length)]];
    const rows = turnRows(
      entry.rows.map((row) => row.padEnd(sizeOf(entry.rows).width)),
      symmetry,
    );
    return { rows, moves: turnMoves(entry.solutions[0].moves, symmetry), level: judge({ ...entry, rows }).level };
  });
  const file = fileOf('class.xsb', levels.map(({ rows }) => `${rows.join('\n')}\n`).join('\n'));
  return { levels, file, keys: levels.map(({ moves }) => keysFor(moves).join('')) };
}

export type ClassLevels = ReturnType<typeof classLevels>;

/** A folder of format 1, in which each student has solved every level and left ten attempts. */
export function releasedFolder({ levels }: ClassLevels, students: number) {
  const folder = freshFolder();
  const names = Array.from({ length: students }, (_, number) => nameOf('s', number));
  const solved = levels.map(({ level, moves }) => ({
    score: `moves=${moves.length} pushes=${countPushes(moves)}`,
    table: `${SOKOBAN.free.rules}/${levelFingerprint(level)}`,
    whole: formatRecording(record(SOKOBAN.free, level, 0, moves.toLowerCase())),
    begun: formatRecording(record(SOKOBAN.free, level, 0, moves.slice(0, -1).toLowerCase())),
  }));
  const write = (name: string, lines: string[]) =>
    writeFileSync(path.join(folder, `${name}.txt`), `sokoban-arcade ${name} 1\n${lines.join('\n')}\nend\n`);
  const ofEach = (line: (name: string, level: (typeof solved)[number]) => string, from = 0) =>
    names.flatMap((name) => solved.slice(from).map((level) => line(name, level)));
  write(
    'ranking',
    ofEach(
      (name, { score, table, whole }) => `name=${name} ${score} date=2026-03-14 table=${table} recordings=${whole}`,
    ),
  );
  write(
    'solutions',
    ofEach((name, { score, whole }) => `player=${name} ${score} assisted=no recording=${whole}`),
  );
  write(
    'attempts',
    ofEach((name, { begun }) => `player=${name} kind=attempt assisted=no recording=${begun}`, LEVELS - 10),
  );
  write(
    'settings',
    names.map((name) => `player=${name} keys=vi rules=auto theme=dark tiles=auto sound=on warnings=on language=auto`),
  );
  write(
    'places',
    names.map((name) => `player=${name} collection=assets:campaign/1-first-steps.sok level=1`),
  );
  return folder;
}

export function runScript(saves: string, args: string[], input = '') {
  const { status, stderr } = spawnSync(process.execPath, [MAIN, '--saves', saves, ...args], {
    env: ENVIRONMENT,
    input,
    maxBuffer: 1 << 28,
  });
  if (status !== 0 || stderr.length > 0) throw new Error(`A script ended with status ${status}: ${stderr}`);
}

/** The same after one win, which has migrated and indexed it. */
export function classFolder(levels: ClassLevels, students: number) {
  const folder = releasedFolder(levels, students);
  const began = performance.now();
  runScript(folder, [levels.file, '--name', 'first'], `${levels.keys[0]}l`);
  return { folder, migrationMs: performance.now() - began };
}
