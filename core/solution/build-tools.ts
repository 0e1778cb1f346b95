import { ExcerptBuffer } from '../process/excerpt-buffer';
import { findTool, installed, type Tool } from '../process/find-tool';
import { NO_ISOLATION, type Isolation } from '../process/isolation';
import { isolated, startGroup } from '../process/process-group';
import { Scratch } from '../process/scratch';
import { UsageError } from '../support/usage-error';

export const BUILD_SECONDS = 120;
/** MiB. */
export const BUILD_MEMORY = 1024;

/** How to install a tool, on each system. */
export type HowToGet = Record<'win32' | 'darwin' | 'linux', string>;

/** Gives what `make` once gave for these `inputs`, or else calls it. The result is plain JSON data. */
export type Remember = <T>(
  inputs: readonly (string | Buffer)[],
  make: () => Promise<T>,
) => Promise<T>;

interface ToolOptions {
  isolation?: Isolation;
  fresh?: boolean | undefined;
  remember?: Remember;
}

/** What the builds of one command share: compilers, helpers built once, and the isolation. */
export class BuildTools {
  readonly isolation: Isolation;
  /** Whether to do without every shortcut, such as a warm JVM or a forked Python. */
  readonly fresh: boolean;
  readonly remember: Remember;
  private readonly made = new Map<string, unknown>();
  private readonly closers: (() => void)[] = [];

  constructor(options: ToolOptions = {}) {
    this.isolation = options.isolation ?? NO_ISOLATION;
    this.fresh = options.fresh ?? false;
    this.remember = (!this.fresh && options.remember) || ((_, make) => make());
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
      const tool = findTool(names, this.isolation.user);
      if (tool) return installed(tool);
      throw missingTool(names[0] ?? '', howToGet, this.isolation);
    });
  }

  /** Runs a build step in `folder`, and returns what it printed. */
  async step(
    words: readonly string[],
    folder: string,
    readable: readonly string[],
  ): Promise<{ isDone: boolean; printed: string }> {
    const access = { cwd: folder, writable: folder, readable, memoryLimit: BUILD_MEMORY };
    const command = isolated(this.isolation, words, access);
    const { child, ended, kill } = await startGroup(command, ['ignore', 'pipe', 'pipe']);
    const output = new ExcerptBuffer();
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (bytes: Buffer) => output.add(bytes));
    const timer = setTimeout(kill, BUILD_SECONDS * 1000);
    const [{ exitCode, signal }] = await Promise.all([
      ended,
      new Promise((resolve) => child.on('close', resolve)),
    ]);
    clearTimeout(timer);
    const printed = output.toString();
    // The solution must not take the blame for a tool that never started, or for a slow machine.
    if (exitCode !== 0 && /^(bwrap|prlimit): /.test(printed))
      throw new UsageError(`Cannot run ${words[0]} in isolation: ${printed}`);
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

export function missingTool(name: string, howToGet: HowToGet, isolation: Isolation): UsageError {
  const where = isolation.user ? 'on the PATH where the user "nobody" can run it' : 'on the PATH';
  const how = howToGet[process.platform as keyof HowToGet] ?? howToGet.linux;
  return new UsageError(`This solution needs ${name}, which is not ${where}. ${how}`);
}
