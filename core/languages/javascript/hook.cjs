// Loaded before a solution. It lets /dev/tty and /dev/stdin mean our input, seeds Math.random, and
// makes the announcements of process/announcements.ts.
const fs = require('fs');

const { openSync, readSync, readFileSync, closeSync, writeSync } = fs;
const isWatched = Boolean(process.env.GOLDENRUN_TURNS);
const isKeyboard = (file) => file === 0 || file === '/dev/stdin' || file === '/dev/tty';
const stream = process.env.GOLDENRUN_STREAM;
for (const name of ['TURNS', 'STREAM', 'BULK'])
  Reflect.deleteProperty(process.env, `GOLDENRUN_${name}`);

let taken = 0;
let stdin;

function announce(kind) {
  writeSync(1, `\0goldenrun${kind}${taken + (stdin?.bytesRead ?? 0)};`);
}

// This is mulberry32, as docs/references.md defines the stream.
if (stream) {
  let state = Number(stream) | 0;
  let hasDrawn = false;
  const plainRandom = Math.random;
  Math.random = function random() {
    if (!hasDrawn) announce('d');
    hasDrawn = true;
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  // For seedrandom.cjs.
  globalThis[Symbol.for('goldenrun.stream')] = {
    draw: Math.random,
    plainRandom,
    noteOwnSeed: () => announce('s'),
  };
}

fs.openSync = (file, flags, ...rest) =>
  isKeyboard(file) ? Number(/^[wa]/.test(flags)) : openSync(file, flags, ...rest);
fs.closeSync = (fd) => (fd > 1 ? closeSync(fd) : undefined);

fs.readSync = (fd, ...rest) => {
  if (fd !== 0) return readSync(fd, ...rest);
  if (isWatched) announce('w');
  for (;;) {
    try {
      const size = readSync(0, ...rest);
      taken += size;
      return size;
    } catch (error) {
      if (error.code === 'EOF') return 0;
      if (error.code !== 'EAGAIN') throw error;
      // Touching process.stdin has made the pipe non-blocking.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
};

fs.readFileSync = (file, options) => {
  if (!isKeyboard(file)) return readFileSync(file, options);
  const buffer = Buffer.alloc(1 << 16);
  const pieces = [];
  for (let size; (size = fs.readSync(0, buffer)) > 0;)
    pieces.push(Buffer.from(buffer.subarray(0, size)));
  const encoding = typeof options === 'string' ? options : options?.encoding;
  return encoding ? Buffer.concat(pieces).toString(encoding) : Buffer.concat(pieces);
};

// With stdin not keeping Node alive, beforeExit means that only input can make anything happen.
function watch() {
  const isReading = () => stdin._handle?.reading && !stdin.readableEnded;
  let announcedAt;
  const push = stdin.push;
  stdin.push = (...data) => {
    if (!stdin.destroyed) stdin.unref();
    return push.apply(stdin, data);
  };
  stdin.unref();
  // The program's own listeners must not take a wait for its end.
  const { emit } = process;
  process.emit = (event, ...rest) => {
    if (event !== 'beforeExit' || !isReading()) return emit.call(process, event, ...rest);
    stdin.ref();
    announcedAt = stdin.bytesRead;
    announce('w');
    return true;
  };
  setInterval(() => {
    if (!isReading() || announcedAt === stdin.bytesRead) return;
    announcedAt = stdin.bytesRead;
    announce('l');
  }, 50).unref();
}

/** Node makes each stream when it is first asked for, which takes time and changes its pipe. */
function onFirstUse(name, prepare) {
  const { get } = Object.getOwnPropertyDescriptor(process, name);
  let made;
  Object.defineProperty(process, name, {
    get() {
      if (!made) prepare((made = get.call(process)));
      return made;
    },
  });
}

onFirstUse('stdin', (made) => {
  stdin = made;
  stdin.setRawMode ??= () => stdin;
  if (isWatched && stdin.unref) watch();
});

// As at a terminal, all is written before process.exit, and not only what a pipe has room for.
for (const name of ['stdout', 'stderr'])
  onFirstUse(name, (made) => made._handle?.setBlocking?.(true));
