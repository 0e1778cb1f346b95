import { isolated } from '../../process/process-group';
import type { Scratch } from '../../process/scratch';
import { ServerPool } from '../../process/server-pool';
import type { Listener, Running, BuiltProgram } from '../../process/running';
import type { BuildTools } from '../build-tools';
import { redirectExit, type ClassFile } from './class-file';
import type { JavaCompiler } from './compiler';
import { FramedProcess } from '../../process/framed-process';
import { runFlags, type Jdk } from './jdk';
import WARM_HOST from './WarmHost.java?raw';

/** What one read of a real stdin takes. */
const READ_BYTES = 8192;

interface Built {
  files: readonly ClassFile[];
  main: string;
  home: Scratch;
  jdk: Jdk;
  compiler: JavaCompiler;
}

/** Runs every case of one solution in the same JVM, each under a new class loader. */
export async function warmTarget(
  { files, main, home, jdk, compiler }: Built,
  tools: BuildTools,
): Promise<BuiltProgram> {
  const host = await tools.once('warm host', async () => {
    const classes = await compiler.compile([['WarmHost.java', WARM_HOST]]);
    return tools.shared.folder(
      classes.map(({ name, bytes }) => [`${name.replace('.', '/')}.class`, bytes]),
    ).path;
  });
  const jvms = new ServerPool(async (memoryLimit) => {
    const words = [jdk.java, ...runFlags(memoryLimit), '-cp', host, 'goldenrun.WarmHost', main];
    const access = {
      scratch: home.path,
      cwd: home.path,
      readable: [...jdk.readable, host],
      memoryLimit,
    };
    const jvm = await FramedProcess.start(isolated(tools.isolation, words, access));
    for (const file of files) {
      jvm.send('N', file.name.replaceAll('/', '.'));
      jvm.send('C', redirectExit(file, 'goldenrun/WarmHost'));
    }
    return jvm;
  });
  return {
    close: () => jvms.close(),
    async start({ args, memoryLimit }, listener) {
      const jvm = await jvms.take(memoryLimit);
      return runCase(jvm, args, listener, () => jvms.giveBack(jvm, memoryLimit));
    },
  };
}

/** The host asks for input when the program does, so waiting is known exactly, on any system. */
function runCase(
  jvm: FramedProcess,
  args: readonly string[],
  listener: Listener,
  reuse: () => void,
): Running {
  let unread: Buffer = Buffer.alloc(0);
  let [isWaiting, isClosed, isReusable] = [false, false, false];

  function answerRead(): void {
    if (!isWaiting || (unread.length === 0 && !isClosed)) return;
    isWaiting = false;
    jvm.send('I', unread.subarray(0, READ_BYTES));
    unread = unread.subarray(READ_BYTES);
  }

  jvm.listener = {
    frame(kind, payload) {
      if (kind === 'O') return listener.stdout(payload);
      if (kind === 'E') return listener.stderr(payload);
      if (kind === 'W') {
        isWaiting = true;
        answerRead();
        return listener.changed();
      }
      isReusable = payload[1] === 1;
      listener.ended({ exitCode: payload.readUInt8(0) });
    },
    died(ending, stderr) {
      listener.stderr(Buffer.from(stderr));
      listener.ended(ending);
    },
  };
  jvm.send('R', args.map((arg) => `${arg}\0`).join(''));

  return {
    tellsWhenWaiting: true,
    type(text) {
      unread = Buffer.concat([unread, Buffer.from(text)]);
      answerRead();
    },
    closeInput() {
      isClosed = true;
      answerRead();
    },
    look: () => (isWaiting ? 'waiting' : 'busy'),
    unreadBytes: () => unread.length,
    // The heap's own limit holds it, since trusted code has no other way to allocate.
    isOverMemory: () => false,
    async finish() {
      jvm.listener = undefined;
      if (isReusable) reuse();
      else jvm.kill();
    },
  };
}
