import { UsageError } from '../support/usage-error';
import { ExcerptBuffer } from '../process/excerpt-buffer';
import { findTool } from '../process/find-tool';
import { NO_ISOLATION, type Access, type Isolation } from '../process/isolation';
import { isolated, startGroup } from '../process/process-group';
import { Scratch } from '../process/scratch';

export const BUILD_SECONDS = 120;
/** MiB. */
export const BUILD_MEMORY = 1024;

interface BuildToolsOptions {
  isolation?: Isolation;
  /** Start a new JVM or Python for every case. */
  fresh?: boolean | undefined;
}

/** What the builds of one command share: compilers, helpers built once, and the isolation. */
export class BuildTools {
  readonly isolation: Isolation;
  readonly fresh: boolean;
  private readonly made = new Map<string, unknown>();
  private readonly closers: (() => void)[] = [];

  constructor({ isolation = NO_ISOLATION, fresh = false }: BuildToolsOptions = {}) {
    this.isolation = isolation;
    this.fresh = fresh;
  }

  /** For helpers of our own. No solution's files go here. */
  get shared(): Scratch {
    return this.once('shared', () => {
      const scratch = new Scratch(this.isolation.user);
      this.onClose(scratch.remove);
      return scratch;
    });
  }

  once<T>(key: string, make: () => T): T {
    if (!this.made.has(key)) this.made.set(key, make());
    return this.made.get(key) as T;
  }

  /** The first of `names` that is installed. */
  require(names: readonly string[], howToGet: string): string {
    return this.once(`tool ${names.join()}`, () => {
      const tool = findTool(names, this.isolation.user);
      if (tool) return tool;
      throw missingTool(names[0] ?? '', howToGet, this.isolation);
    });
  }

  /** Runs a build step. Returns what it printed if it failed. */
  async complaintOf(
    words: readonly string[],
    access: Omit<Access, 'memoryLimit'>,
  ): Promise<string | undefined> {
    const command = isolated(this.isolation, words, { ...access, memoryLimit: BUILD_MEMORY });
    const { child, ended, kill } = await startGroup(command, ['ignore', 'pipe', 'pipe']);
    const output = new ExcerptBuffer();
    for (const stream of [child.stdout, child.stderr])
      stream?.on('data', (bytes: Buffer) => output.add(bytes));
    const timer = setTimeout(() => {
      output.add(Buffer.from(`\nThe build was stopped after ${BUILD_SECONDS} s.`));
      kill();
    }, BUILD_SECONDS * 1000);
    const [{ exitCode }] = await Promise.all([
      ended,
      new Promise((resolve) => child.on('close', resolve)),
    ]);
    clearTimeout(timer);
    if (exitCode === 0) return undefined;
    const complaint = output.toString();
    // The solution must not take the blame for a tool that never started.
    if (/^(bwrap|prlimit): /.test(complaint))
      throw new UsageError(`Cannot run ${words[0]} in isolation: ${complaint}`);
    return complaint;
  }

  onClose(close: () => void): void {
    this.closers.unshift(close);
  }

  close(): void {
    for (const close of this.closers.splice(0)) close();
  }
}

export function missingTool(name: string, howToGet: string, isolation: Isolation): UsageError {
  const where = isolation.user ? 'on the PATH where the user "nobody" can run it' : 'on the PATH';
  return new UsageError(`This solution needs ${name}, which is not ${where}. ${howToGet}`);
}
