// Takes the README's pictures from the real game in a real terminal: node .tools/pictures.js
// Needs Linux with tmux, Xvfb, xterm, ImageMagick and the DejaVu fonts.
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { setTimeout: sleep } = require('node:timers/promises');
const { at, setUp } = require('./setup');

/** Keys are tmux's names for them, and a number is a pause in milliseconds. */
const PICTURES = {
  sokoban: { size: '132x34', args: ['--level', '4'], keys: [] },
  snake: { size: '80x24', args: ['snake', '--stage', '2', '--seed', '3'], keys: [] },
  nuguri: { size: '80x24', args: ['nuguri', '--stage', '5', '--seed', '0'], keys: [] },
};

async function take(name, { size, args, keys }, env, folder) {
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
    for (const key of keys) await (typeof key === 'number' ? sleep(key) : tmux('send-keys', key));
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
    for (const [name, picture] of Object.entries(PICTURES)) await take(name, picture, env, folder);
  } finally {
    server.kill();
    fs.rmSync(folder, { recursive: true });
  }
}

main();
