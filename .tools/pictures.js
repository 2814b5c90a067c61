// Takes the README's pictures from the real game in a real terminal: node .tools/pictures.js
// Needs Linux with tmux, Xvfb, xterm, ImageMagick and the DejaVu fonts.
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { performance } = require('node:perf_hooks');
const { setTimeout: sleep } = require('node:timers/promises');
const { at, setUp } = require('./setup');

/** The seed of a stored winning recording, and its inputs with their runs written out. */
function recording(file, number) {
  const [, , , seed, packed] = fs.readFileSync(at('assets', file), 'utf8').split('\n')[number - 1].split(':');
  return { seed, inputs: [...packed.replace(/(\d+)(\D)/g, (_, count, input) => input.repeat(count))] };
}

/** Each picture is of a game some way into a stored recording. Keys have tmux's names, and are `ms` apart. */
function pictures() {
  const sokoban = recording('map-solutions.txt', 4);
  const snake = recording('snake/recordings.txt', 2);
  const nuguri = recording('nuguri/recordings.txt', 5);
  const keys = ({ inputs }, count, names) =>
    inputs.slice(0, count).map((input) => (input in names ? names[input] : input));
  return {
    sokoban: {
      size: '112x32',
      args: ['--level', '4'],
      ms: 5,
      keys: keys(sokoban, 92, { l: 'h', d: 'j', u: 'k', r: 'l' }),
    },
    snake: {
      size: '80x24',
      args: ['snake', '--stage', '2', '--seed', snake.seed],
      ms: 150,
      keys: ['Space', ...keys(snake, 150, { '.': null })],
    },
    nuguri: {
      size: '112x32',
      args: ['nuguri', '--stage', '5', '--seed', nuguri.seed],
      ms: 90,
      keys: ['p', ...keys(nuguri, 54, { '.': null, j: 'Space' })],
    },
  };
}

async function take(name, { size, args, ms, keys }, env, folder) {
  const socket = path.join(folder, `${name}.socket`);
  const tmux = (...words) =>
    execFileSync('tmux', ['-u', '-S', socket, '-f', os.devNull, ...words], { env, cwd: folder });
  const [columns, rows] = size.split('x');
  const game = [process.execPath, at('dist', 'main.js'), ...args, '--name', 'kmh', '--mute', '--saves', folder];
  tmux('new-session', '-d', '-x', columns, '-y', rows, ...game, ';', 'set', 'status', 'off');
  const look = [
    '-tn',
    'xterm-256color',
    '-geometry',
    `${size}+0+0`,
    '-b',
    '0',
    '-bw',
    '0',
    '-fa',
    'DejaVu Sans Mono',
    '-fs',
    '11',
  ];
  const xterm = spawn('xterm', [...look, '-e', 'tmux', '-u', '-S', socket, 'attach'], { env, stdio: 'ignore' });
  try {
    await sleep(2000);
    const start = performance.now();
    for (const [index, key] of keys.entries()) {
      // The first key starts the clock, and each later one lands in the middle of its tick.
      await sleep(Math.max(0, start + (index - 0.5) * ms - performance.now()));
      if (key) tmux('send-keys', key);
    }
    await sleep(60);
    const file = at('docs', 'pictures', `${name}.png`);
    execFileSync('import', ['-window', 'root', '-trim', '+repage', '-strip', `PNG8:${file}`], { env });
  } finally {
    tmux('kill-server');
    xterm.kill();
  }
}

async function main() {
  setUp();
  fs.mkdirSync(at('docs', 'pictures'), { recursive: true });
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'pictures-'));
  const server = spawn('Xvfb', [
    '-displayfd',
    '1',
    '-screen',
    '0',
    '1920x1200x24',
    '-wr',
    '-noreset',
    '-nolisten',
    'tcp',
  ]);
  try {
    const [display] = await once(server.stdout, 'data');
    const env = { PATH: process.env.PATH, DISPLAY: `:${String(display).trim()}`, LC_ALL: 'C.UTF-8' };
    for (const [name, picture] of Object.entries(pictures())) await take(name, picture, env, folder);
  } finally {
    server.kill();
    fs.rmSync(folder, { recursive: true });
  }
}

main();
