// Loaded into the built program with `node --require`. SURROUNDINGS says what to pretend: see running.ts.
const fs = require('node:fs');

const { terminal, today, fault, file = '' } = JSON.parse(process.env.SURROUNDINGS);

if (terminal) {
  // Raw mode is written as a window title, so that the emulator knows of it.
  const setRawMode = (isRaw) => process.stdout.write(`\x1b]2;${isRaw ? 'raw' : 'cooked'}\x07`);
  Object.assign(process.stdin, { isTTY: true, setRawMode });
  // A paused terminal lets the process end, and a paused pipe does not.
  process.stdin.on('pause', () => process.stdin.unref()).on('resume', () => process.stdin.ref());
  Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
}

if (today) {
  globalThis.Date = class extends globalThis.Date {
    constructor(...args) {
      super(...(args.length > 0 ? args : [`${today}T12:00`]));
    }
  };
}

const failure = (code) => Object.assign(new Error(code), { code });
const die = () => process.kill(process.pid, 'SIGKILL');

/** Puts `stand` in the place of a function of fs, for paths and descriptors that have `file` in their name. */
function intercept(name, stand) {
  const real = fs[name];
  fs[name] = (target, ...rest) =>
    String(opened.get(target) ?? target).includes(file) ? stand(real, target, ...rest) : real(target, ...rest);
}

const opened = new Map();
const { openSync } = fs;
fs.openSync = (name, ...rest) => {
  const descriptor = openSync(name, ...rest);
  opened.set(descriptor, name);
  return descriptor;
};

/** The test ends a fault by making this file. */
const isOver = () => fs.existsSync('over');

const halfWritten = (then) =>
  intercept('writeFileSync', (write, target, data) => {
    if (isOver() || data.length === 0) return write(target, data);
    write(target, data.slice(0, data.length >> 1));
    then();
  });

const FAULTS = {
  full() {
    halfWritten(() => {
      throw failure('ENOSPC');
    });
  },
  // Root may write anywhere, so a folder's mode would not do.
  'read-only'() {
    for (const name of ['mkdirSync', 'writeFileSync', 'renameSync']) {
      intercept(name, (real, target, ...rest) => {
        if (name === 'mkdirSync' && fs.existsSync(target)) return real(target, ...rest);
        throw failure('EROFS');
      });
    }
  },
  'killed-writing': () => halfWritten(die),
  'killed-renaming': () => intercept('renameSync', die),
  /** Freezes with the lock held and the new text ready, as under SIGSTOP or on a slow disk. */
  stalled() {
    intercept('renameSync', (rename, from, to) => {
      fs.writeFileSync('stalled', '');
      while (!isOver()) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
      rename(from, to);
    });
  },
  exception() {
    process.stdin.prependListener('data', (text) => {
      if (text.includes('~')) throw new Error('a planted fault');
    });
  },
  'exception-painting'() {
    const { write } = process.stdout;
    process.stdout.write = (text) => {
      if (!text.includes('Moves')) return write.call(process.stdout, text);
      process.stdout.write = write;
      throw new Error('a planted fault');
    };
  },
};
FAULTS[fault]?.();
