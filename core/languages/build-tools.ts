import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { ExcerptBuffer } from '../support/excerpt-buffer';
import { toolsNamed } from '../execute/process/find-tool';
import { NO_ISOLATION, type Isolation } from '../execute/process/isolation';
import { startGroup } from '../execute/process/process-group';
import { Scratch } from '../execute/process/scratch';
import { UsageError } from '../support/usage-error';
import { isolate } from './environment';
import { findInstalled, toolBehindShim, type Tool } from './machine/installation';
import { systemStamp } from './machine/stamps';

export const BUILD_SECONDS = 120;
/** MiB. */
export const BUILD_MEMORY = 1024;

/** How to install a tool. Linux's advice serves any system that has none of its own. */
export type HowToGet = { linux: string; darwin?: string; win32?: string };

/** Gives what `make` once gave for these `inputs`, or else calls it. The result is plain JSON data. */
export type Remember = <T>(
  inputs: readonly (string | Buffer)[],
  make: () => Promise<T>,
) => Promise<T>;

interface ToolOptions {
  isolation?: Isolation;
  fresh?: boolean | undefined;
  remember?: Remember;
  /** Whether a small correct program must work in a language before a solution is built in it. */
  provesMachine?: boolean;
}

/** What the builds of one command share: compilers, helpers built once, and the isolation. */
export class BuildTools {
  readonly isolation: Isolation;
  /** Whether to do without every shortcut, such as a warm JVM or a forked Python. */
  readonly fresh: boolean;
  readonly remember: Remember;
  readonly provesMachine: boolean;
  /** Such as "Python 3.12.1", by the sample that proved the tool, or else by its path. */
  readonly versions = new Map<string, string>();
  /** What the user should know of the tools that were chosen. */
  readonly warnings = new Set<string>();
  private readonly made = new Map<string, unknown>();
  private readonly closers: (() => void)[] = [];

  constructor(options: ToolOptions = {}) {
    this.isolation = options.isolation ?? NO_ISOLATION;
    this.fresh = options.fresh ?? false;
    this.provesMachine = options.provesMachine ?? false;
    const remember = this.fresh ? undefined : options.remember;
    this.remember = (inputs, make) => remember?.([systemStamp(), ...inputs], make) ?? make();
  }

  /** For helpers of our own. No solution's files go here. */
  get shared(): Scratch {
    return this.once('shared', () => {
      const scratch = new Scratch(this.isolation.user);
      this.onClose(() => scratch.remove());
      return scratch;
    });
  }

  once<T>(key: string, make: () => T): T {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as T;
  }

  /** The first of `names` that is installed. */
  require(names: readonly string[], howToGet: HowToGet): Tool {
    return this.once(`tool ${names.join()}`, () => {
      // ccache needs a home folder to write in, so the compiler behind it is taken.
      const found = names.flatMap(toolsNamed).filter((path) => !/ccache$/.test(realpathSync(path)));
      const real = this.isolation.isSandbox ? found.map(toolBehindShim) : found;
      const installed = real.map((path) => findInstalled(path, this.isolation));
      return this.choose(names[0] ?? '', installed, howToGet);
    });
  }

  /** The first of `found` that can run in isolation. Where that is not the first of all, it warns. */
  choose<T extends Tool>(name: string, found: Iterable<T>, howToGet: HowToGet): T {
    let barred: string | undefined;
    for (const tool of found) {
      if (!this.isolation.canRun(tool.path)) {
        barred ??= `The ${name} on your PATH is ${tool.path}, which only root can reach.`;
        continue;
      }
      if (barred) this.warnings.add(`${barred} Submissions run with ${tool.path} instead.`);
      return tool;
    }
    const how = howToGet[process.platform as keyof HowToGet] ?? howToGet.linux;
    throw new UsageError(
      barred
        ? `${barred} Install it for all users.`
        : `This solution needs ${name}, which is not on the PATH. ${how}`,
    );
  }

  /** Runs a build step that may write in `folder`, and returns what it printed. */
  async step(
    words: readonly string[],
    folder: string,
    readable: readonly string[],
    cwd = folder,
  ): Promise<{ isDone: boolean; printed: string }> {
    const access = { cwd, writable: folder, readable, memoryLimit: BUILD_MEMORY };
    const command = isolate(this.isolation, words, access);
    const { child, ended, kill } = await startGroup(command, ['ignore', 'pipe', 'pipe']);
    const output = new ExcerptBuffer();
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (bytes: Buffer) => output.add(bytes));
    const timer = setTimeout(kill, BUILD_SECONDS * 1000);
    await once(child, 'close');
    clearTimeout(timer);
    const { exitCode, signal } = await ended;
    const printed = output.toString();
    // The solution must not take the blame for a tool that never started, or for a slow machine.
    if (exitCode !== 0 && /^(bwrap|prlimit): /.test(printed))
      throw new UsageError(`Cannot run ${words[0]} in isolation: ${printed.trim()}`);
    if (signal === 'SIGKILL') throw buildStopped();
    return { isDone: exitCode === 0, printed };
  }

  onClose(close: () => void): void {
    this.closers.unshift(close);
  }

  close(): void {
    for (const close of this.closers.splice(0)) close();
  }
}

export function buildStopped(): UsageError {
  return new UsageError(
    `The compiler ran out of memory or of its ${BUILD_SECONDS} s. Try again when the machine is less busy.`,
  );
}
