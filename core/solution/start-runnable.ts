import { join, posix } from 'node:path';
import { heedAnnouncements } from '../process/announcements';
import type { Isolation } from '../process/isolation';
import { Launcher, launcherWords, SHELL_LAUNCHER } from '../process/linux/launcher';
import { threadsUnder } from '../process/linux/proc';
import { sameAddresses } from '../process/linux/same-addresses';
import type { Listener, Running } from '../process/running';
import type { Scratch } from '../process/scratch';
import { ServerPool, type Server } from '../process/server-pool';
import { startProcess } from '../process/start-process';
import { isEmpty, WorkingFolder } from '../process/working-folder';
import type { Files } from '../support/files';
import type { BuildTools } from './build-tools';
import type { BuiltProgram, Launch, SourceCode } from './built-program';
import { hookEnvironment } from './hook-environment';
import { isolated } from './environment';
import type { Runnable } from './language';

/** Where a sandbox keeps its copy of the solution. */
const COPY = '/tmp/work';

/** The solution as it is laid out for each case. */
interface Layout {
  files: ReadonlyMap<string, string | Buffer>;
  /** The working folder and the entry, within it. */
  cwd: string;
  entry: string;
  home: Scratch;
}

/** A copy of the solution in which cases run, until one changes it. */
interface Workplace extends Server {
  folder: WorkingFolder;
  copyPath: string;
  run(args: readonly string[], env: Record<string, string>, listener: Listener): Promise<Running>;
}

/** Runs what was built, each case in a folder as the student had it. */
export function builtProgram(
  runnable: Runnable,
  layout: Layout,
  { isolation, fresh }: Pick<BuildTools, 'isolation' | 'fresh'>,
  code?: SourceCode,
): BuiltProgram {
  const { warm, launcher, ...plain } = runnable;
  const about = { ...(code && { code }), ...(plain.warnings && { warnings: plain.warnings }) };
  const anew = inWorkplaces(plain, layout, isolation, fresh);
  const isForked = launcher && isolation.isSandbox;
  const shortcut = fresh
    ? undefined
    : (warm ?? (isForked && inWorkplaces(runnable, layout, isolation)));
  return {
    ...about,
    start: (shortcut || anew).start,
    ...(shortcut && { withoutShortcut: { ...about, start: anew.start } }),
    close() {
      if (shortcut) shortcut.close?.();
      anew.close?.();
      layout.home.remove();
    },
  };
}

function inWorkplaces(
  runnable: Runnable,
  layout: Layout,
  isolation: Isolation,
  isFresh = false,
): Pick<BuiltProgram, 'start' | 'close'> {
  const { memoryOverhead, announces } = runnable;
  const workplaces = new ServerPool<Workplace>();
  const open = isolation.isSandbox ? inSandbox : onDisk;

  const start: BuiltProgram['start'] = async (launch, listener) => {
    const { args, files, writes, memoryLimit, mergesStderr } = launch;
    const key = JSON.stringify([
      memoryLimit,
      mergesStderr,
      files.map(({ name, path }) => [name, path]),
      writes.map(({ name }) => name),
    ]);
    const place = await workplaces.take(key, () => open(runnable, layout, launch, isolation));
    const isHeeded = announces && launch.isWatched;
    const env = hookEnvironment(launch, isHeeded);
    const running = await heedAnnouncements(
      (sifter) => place.run(args, env, sifter),
      listener,
      isHeeded,
    );
    return {
      ...running,
      folder: place.folder,
      copyPath: place.copyPath,
      memoryOverhead,
      async finish(hasEnded) {
        await running.finish();
        if (!isFresh && hasEnded && place.folder.isUntouched) workplaces.giveBack(key, place);
        else place.kill();
      },
    };
  };
  return { start, close: () => workplaces.close() };
}

async function onDisk(
  runnable: Runnable,
  layout: Layout,
  launch: Launch,
  isolation: Isolation,
): Promise<Workplace> {
  const { memoryLimit, mergesStderr } = launch;
  const copy = layout.home.folder(filesFor(runnable, layout, launch));
  const access = {
    cwd: join(copy.path, layout.cwd),
    readable: [],
    memoryLimit: reserved(runnable, launch),
  };
  const words = [...sameAddresses(), ...runnable.command(memoryLimit, scriptOf(layout))];
  return {
    isAlive: true,
    kill: () => copy.remove(),
    folder: new WorkingFolder(copy.path, layout.cwd),
    copyPath: copy.path,
    run(args, env, listener) {
      const command = isolated(isolation, [...words, ...args], access);
      return startProcess({ ...command, env: { ...command.env, ...env }, mergesStderr }, listener);
    },
  };
}

async function inSandbox(
  runnable: Runnable,
  layout: Layout,
  launch: Launch,
  isolation: Isolation,
): Promise<Workplace> {
  const { launcher: kind = SHELL_LAUNCHER, readable } = runnable;
  const { memoryLimit, mergesStderr } = launch;
  const original = layout.home.folder(filesFor(runnable, layout, launch));
  const command = runnable.command(memoryLimit, scriptOf(layout));
  const folders = { from: original.path, to: COPY, cwd: posix.join(COPY, layout.cwd) };
  const words = [...sameAddresses(), ...launcherWords(kind, command, folders)];
  const access = {
    cwd: '/',
    readable: [...readable, original.path],
    memoryLimit: reserved(runnable, launch),
  };
  const launcher = await Launcher.start(
    { ...isolated(isolation, words, access), mergesStderr },
    kind,
  );
  const root = `/proc/${threadsUnder(launcher.pid).at(-1)?.pid}/root`;
  return {
    get isAlive() {
      // What one case leaves in shared memory must not reach the next.
      return launcher.isAlive && isEmpty(`${root}/dev/shm`);
    },
    kill() {
      launcher.kill();
      original.remove();
    },
    folder: new WorkingFolder(`${root}/tmp`, posix.join('work', layout.cwd)),
    copyPath: COPY,
    run: async (args, env, listener) => launcher.run({ args, env }, listener),
  };
}

function reserved({ memoryOverhead = 0 }: Runnable, { memoryLimit }: Launch): number {
  return memoryOverhead === Infinity ? Infinity : memoryLimit;
}

function scriptOf({ cwd, entry }: Layout): string {
  return posix.relative(`/${cwd}`, `/${entry}`);
}

/** The student's files, under the case's data, and without what the case must see written. */
function filesFor(runnable: Runnable, layout: Layout, launch: Launch): Files {
  const { cwd, entry } = layout;
  const files = new Map<string, string | Uint8Array>([...layout.files, ...(runnable.files ?? [])]);
  const toWrite = new Set(launch.writes.map(({ name }) => posix.join(cwd, name).toLowerCase()));
  for (const name of files.keys()) if (toWrite.has(name.toLowerCase())) files.delete(name);
  for (const { name, bytes } of launch.files) {
    // A program may look for its data beside its own source.
    for (const folder of [cwd, posix.dirname(entry)]) {
      const path = posix.join(folder, name);
      for (const other of files.keys()) {
        if (other.toLowerCase() === path.toLowerCase()) files.set(other, bytes);
        else if (other.startsWith(`${path}/`) || path.startsWith(`${other}/`)) files.delete(other);
      }
      files.set(path, bytes);
    }
  }
  return [...files];
}
