// Loaded before a solution. It lets /dev/tty and /dev/stdin mean our input, and makes the
// announcements of process/announcements.ts.
const fs = require('fs');

const { openSync, readSync, readFileSync, closeSync, writeSync } = fs;
const isWatched = Boolean(process.env.GOLDENRUN_TURNS);
const isKeyboard = (file) => file === 0 || file === '/dev/stdin' || file === '/dev/tty';
delete process.env.GOLDENRUN_TURNS;

let taken = 0;
let stdin;

function announce(kind) {
  if (isWatched) writeSync(1, `\0goldenrun${kind}${taken + (stdin?.bytesRead ?? 0)};`);
}

fs.openSync = (file, flags, ...rest) =>
  isKeyboard(file) ? Number(/^[wa]/.test(flags)) : openSync(file, flags, ...rest);
fs.closeSync = (fd) => (fd > 1 ? closeSync(fd) : undefined);

fs.readSync = (fd, ...rest) => {
  if (fd !== 0) return readSync(fd, ...rest);
  announce('w');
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
  const [buffer, pieces] = [Buffer.alloc(1 << 16), []];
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
  process.on('beforeExit', () => {
    if (!isReading()) return;
    stdin.ref();
    announcedAt = stdin.bytesRead;
    announce('w');
  });
  setInterval(() => {
    if (!isReading() || announcedAt === stdin.bytesRead) return;
    announcedAt = stdin.bytesRead;
    announce('l');
  }, 50).unref();
}

const { get } = Object.getOwnPropertyDescriptor(process, 'stdin');
Object.defineProperty(process, 'stdin', {
  configurable: true,
  enumerable: true,
  get() {
    if (stdin) return stdin;
    stdin = get.call(process);
    stdin.setRawMode ??= () => stdin;
    if (isWatched && stdin.unref) watch();
    return stdin;
  },
});
