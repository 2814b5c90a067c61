import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { Random } from '../../src/core/random';
import { classFolder, classLevels, LEVELS, nameOf, releasedFolder, runScript } from './class-folder';
import { ENVIRONMENT, type Figure, MAIN, sum } from './measure';

const PRELOAD = path.resolve('__tests__/terminal/support/preload.js');

/** A player that is still running after this long is ended, and counts as warned. */
const LONGEST_MS = 600_000;

function start(saves: string, args: string[], surroundings?: object) {
  const preload = surroundings ? ['--require', PRELOAD] : [];
  const env = { ...ENVIRONMENT, SURROUNDINGS: JSON.stringify(surroundings) };
  const child = spawn(process.execPath, [...preload, MAIN, '--saves', saves, ...args], {
    env,
    timeout: LONGEST_MS,
    killSignal: 'SIGKILL',
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const) child[name].on('data', (text) => (output[name] += text));
  child.stdin.on('error', () => undefined);
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

/** How many whole results each name has. */
function resultsIn(saves: string) {
  const counts = new Map<string, number>();
  for (const [, name] of readFileSync(path.join(saves, 'ranking.txt'), 'utf8').matchAll(/^name=(\w+) .* ;$/gm))
    counts.set(name, (counts.get(name) ?? 0) + 1);
  return counts;
}

const [WINS, STUDENTS] = [3, 300];
const CROWD = Number(process.env.CROWD ?? 100);

async function crowd(
  count: number,
  what: string,
  saves: string,
  { file, keys }: ReturnType<typeof classLevels>,
): Promise<Figure[]> {
  const before = sum([...readFileSync(path.join(saves, 'ranking.txt'), 'utf8').matchAll(/^name=/gm)].map(() => 1));
  const began = performance.now();
  const games = Array.from({ length: count }, (_, number) => start(saves, [file, '--name', nameOf('p', number)]));
  // They all get their keys at one moment, once all have started.
  await Promise.all(
    games.map(
      ({ child }) => (child.stdin.write('\n'), Promise.race([once(child.stdout, 'data'), once(child, 'close')])),
    ),
  );
  for (const { child } of games) child.stdin.end(keys.slice(0, WINS).join(''));
  const ends = await Promise.all(games.map(({ ended }) => ended));
  const wrong = Math.abs(before + count * WINS - sum([...resultsIn(saves).values()]));
  const troubled = ends.filter(({ status, stderr }) => status !== 0 || stderr).length;
  return [
    { name: `${count} at once, ${what}: lost or doubled`, value: wrong, limit: 0, unit: 'results' },
    { name: `${count} at once, ${what}: warned`, value: troubled, limit: 0, unit: 'players' },
    { name: `${count} at once, ${what}: in all`, value: (performance.now() - began) / 1000, unit: 's' },
  ];
}

export async function benchCrowd(): Promise<Figure[]> {
  const levels = classLevels();
  return [
    ...(await crowd(CROWD, 'indexed', classFolder(levels, STUDENTS).folder, levels)),
    ...(await crowd(Math.round(0.4 * CROWD), 'migrating', releasedFolder(levels, STUDENTS), levels)),
  ];
}

const KILLS = Number(process.env.KILLS ?? 1000);
const KILLS_IN_A_FOLDER = 20;
const EARLIER_STUDENTS = 5;

const isTorn = (saves: string) =>
  readdirSync(saves).some(
    (name) => name.endsWith('.txt') && !readFileSync(path.join(saves, name), 'utf8').endsWith('\n'),
  );

/** Two players at a time share a folder that starts in format 1. Every second one dies in the middle of a write. */
export async function benchKills(): Promise<Figure[]> {
  const levels = classLevels();
  const random = new Random(12);
  let [announced, lost, torn, warned] = [0, 0, 0, 0];
  const playUntilKilled = async (saves: string, number: number) => {
    const tear = { write: random.below(30), share: random.below(1000) / 1000 };
    const name = nameOf('k', number);
    const game = start(
      saves,
      [levels.file, '--name', name],
      number % 2 ? { fault: 'killed-at-random', tear } : undefined,
    );
    let level = 0;
    game.child.stdin.write('\n');
    game.child.stdout.on('data', () => game.child.stdin.write(levels.keys[level++] ?? 'q'));
    const fuse = number % 2 ? 10_000 : random.below(400);
    game.child.stdout.once('data', () => setTimeout(() => game.child.kill('SIGKILL'), fuse).unref());
    const { stdout, stderr } = await game.ended;
    torn += Number(isTorn(saves));
    warned += Number(stderr !== '');
    return [name, stdout.split('Solved!').length - 1] as const;
  };
  for (let first = 0; first < KILLS; first += KILLS_IN_A_FOLDER) {
    const saves = releasedFolder(levels, EARLIER_STUDENTS);
    const wins = Array.from(
      { length: EARLIER_STUDENTS },
      (_, number) => [nameOf('s', number), LEVELS] as readonly [string, number],
    );
    for (let number = first; number < first + KILLS_IN_A_FOLDER; number += 2)
      wins.push(...(await Promise.all([number, number + 1].map((one) => playUntilKilled(saves, one)))));
    // It throws on any warning, as of a damaged file.
    runScript(saves, [levels.file, '--name', 'last'], `${levels.keys[0]}l`);
    const kept = resultsIn(saves);
    announced += sum(wins.slice(EARLIER_STUDENTS).map(([, count]) => count));
    lost += sum(wins.map(([name, count]) => Math.max(0, count - (kept.get(name) ?? 0))));
  }
  return [
    { name: `${KILLS} kills: results announced`, value: announced, unit: 'results' },
    { name: `${KILLS} kills: a torn last line found after`, value: torn, limit: 1, atLeast: true, unit: 'kills' },
    { name: `${KILLS} kills: results lost`, value: lost, limit: 0, unit: 'results' },
    { name: `${KILLS} kills: warned`, value: warned, limit: 0, unit: 'players' },
  ];
}
