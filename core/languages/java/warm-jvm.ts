import type { SeedUse } from '../../judge/run';
import { SEED_USES } from '../../execute/process/announcements';
import { FramedProcess } from '../../execute/process/framed-process';
import type { Listener } from '../../execute/process/running';
import { ServerPool } from '../../execute/process/server-pool';
import { watchUsage } from '../../execute/process/usage';
import { bytesOf } from '../../support/exact-bytes';
import type { BuildTools } from '../build-tools';
import type { BuiltProgram, Launch, Started } from '../../execute/built-program';
import { isolate, streamOf } from '../environment';
import type { ClassFile } from './class-file';
import { findJdk, runFlags } from './jdk';
import { redirect } from './redirect';

/** What one read of a real stdin takes. */
const READ_BYTES = 8192;

/** Runs every case of one solution in the same JVM, each under a new class loader. It touches no file. */
export function keepJvmWarm(
  { files, main, host }: { files: readonly ClassFile[]; main: string; host: string },
  tools: BuildTools,
): Pick<BuiltProgram, 'start' | 'close'> {
  const jdk = findJdk(tools);
  const jvms = new ServerPool<FramedProcess>();

  async function startJvm({ memoryLimit, locale }: Launch): Promise<FramedProcess> {
    const words = [
      jdk.java,
      ...runFlags(memoryLimit, locale),
      '-cp',
      host,
      'goldenrun.WarmHost',
      main.replaceAll('/', '.'),
    ];
    const access = { cwd: host, readable: [...jdk.readable, host], memoryLimit };
    const jvm = await FramedProcess.start(isolate(tools.isolation, words, access));
    for (const file of files) {
      jvm.send('N', file.name.replaceAll('/', '.'));
      jvm.send('C', redirect(file, true));
    }
    return jvm;
  }

  return {
    close: () => jvms.close(),
    async start(launch, listener) {
      const key = [launch.memoryLimit, launch.locale].join();
      const jvm = await jvms.take(key, () => startJvm(launch));
      return startCase(jvm, launch, listener, () => jvms.giveBack(key, jvm));
    },
  };
}

/** The host asks for input when the program does, so waiting is known exactly, on any system. */
function startCase(
  jvm: FramedProcess,
  { args, seed, mergesStderr }: Launch,
  listener: Listener,
  reuse: () => void,
): Started {
  let unread: Buffer = Buffer.alloc(0);
  let isWaiting = false;
  let isClosed = false;
  let isReusable = false;

  function answerRead(): void {
    if (!isWaiting || (unread.length === 0 && !isClosed)) return;
    isWaiting = false;
    jvm.send('I', unread.subarray(0, READ_BYTES));
    unread = unread.subarray(READ_BYTES);
  }

  jvm.listener = {
    frame(kind, payload) {
      if (kind === 'O' || (kind === 'E' && mergesStderr)) return listener.stdout(payload);
      if (kind === 'E') return listener.stderr(payload);
      if (kind === 'D') return listener.drew?.(SEED_USES[payload.toString()] as SeedUse);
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
  jvm.send('R', [seed === undefined ? '' : streamOf(seed), ...args, ''].join('\0'));

  return {
    tellsWhenWaiting: true,
    type(text) {
      unread = Buffer.concat([unread, bytesOf(text)]);
      answerRead();
    },
    closeInput() {
      isClosed = true;
      answerRead();
    },
    look: () => (isWaiting ? 'waiting' : 'busy'),
    unreadBytes: () => unread.length,
    // The heap's own limit holds it, since such code has no other way to allocate.
    memoryOverhead: Infinity,
    usage: watchUsage(jvm.pid),
    async finish() {
      jvm.listener = undefined;
      if (isReusable) reuse();
      else jvm.kill();
    },
  };
}
