import type { LauncherKind } from '../process/linux/launcher';
import type { Scratch } from '../process/scratch';
import type { BuiltProgram } from '../process/running';
import type { BuildTools } from './build-tools';

export interface Language {
  name: string;
  fileName: RegExp;
  /** Files that matter without being named in the source. */
  companions?: readonly string[];
  /** Whether a file with this text could be the program's entry point. */
  mayStart(text: string): boolean;
  /** Whether this text uses the source file with this stem. */
  refersTo(text: string, stem: string): boolean;
  build(project: Project, tools: BuildTools): Promise<Runnable>;
}

interface Project {
  /** The text of each file in this language. */
  sources: ReadonlyMap<string, string>;
  entry: string;
  home: Scratch;
  /** Writes the sources, or `texts` in their place, to a new folder with the data files. Returns its path. */
  stage(texts?: ReadonlyMap<string, string>): string;
}

/** How to run what was built. */
export interface Runnable {
  command(memoryLimit: number, cwd: string): string[];
  /** The toolchain's folders, for the sandbox. */
  readable: readonly string[];
  builtIn?: string;
  /** MiB that the runtime needs beyond a heap that it limits itself. */
  memoryOverhead?: number;
  /** A faster way to start cases inside a sandbox. */
  launcher?: LauncherKind;
  /** A faster way to run cases, in place of `command`. */
  warm?: BuiltProgram;
}

/** The solution does not compile. */
export class BuildError extends Error {
  constructor(
    readonly detail: string,
    hint = 'Your program does not compile. Fix the first error that the compiler names: the rest often follow from it.',
  ) {
    super(hint);
  }
}
