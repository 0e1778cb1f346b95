export type Environment = Record<string, string | undefined>;

export interface Command {
  words: readonly string[];
  env: Environment;
  cwd?: string | undefined;
  user?: Account | undefined;
  /** Sends stderr where stdout goes. */
  mergesStderr?: boolean | undefined;
}

/** How builds and runs are kept from the rest of the machine. */
export interface Isolation {
  /** The command that runs `command` in isolation. */
  wrap(command: Command, access: Access): Command;
  /** Whether an installed program can be run there. */
  canRun(path: string): boolean;
  /** Who runs it, if not we. */
  readonly user?: Account | undefined;
  /** Whether the command is process 1 of a world of its own. */
  readonly isSandbox?: boolean;
  /** The real paths of what a sandbox keeps from sight: the home folder, the suite, the class. */
  readonly secrets?: readonly string[];
}

export interface Access {
  cwd: string;
  /** A folder of ours that may be written. A sandbox also has a small /tmp of its own. */
  writable?: string;
  /** What may be read besides the system: `cwd`, toolchains and our helpers. */
  readable: readonly string[];
  /** MiB. */
  memoryLimit: number;
}

export interface Account {
  uid: number;
  gid: number;
}

export const NOBODY: Account = { uid: 65534, gid: 65534 };

export const NO_ISOLATION: Isolation = { wrap: (command) => command, canRun: () => true };
