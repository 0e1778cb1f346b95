import type { LauncherKind } from '../execute/process/linux/launcher';
import type { Scratch } from '../execute/process/scratch';
import type { CompilerFlags } from '../judge/transcript/settings';
import type { Files } from '../support/files';
import type { BuildTools } from './build-tools';
import type { BuiltProgram } from '../execute/built-program';
import type { CompilerWarning } from '../judge/source';
import type { Traits } from '../judge/traits';

/** How a language's files are read. This half needs nothing of Node, so that a web page can use it. */
export interface Reader {
  name: string;
  traits: Traits;
  fileName: RegExp;
  /** The code in a file, where that is not simply its text. Undefined if it holds none. */
  codeIn?(name: string, bytes: Uint8Array): string | undefined;
  /** What to do about a file that is near to being a source, and is none. */
  adviceOn?(name: string): string | undefined;
  /** Whether a file with this text could be the program's entry point. */
  mayStart(text: string): boolean;
  /** Whether a file is never the program, whatever it says, such as a tool's settings or an old build. */
  isAside?(name: string, sources: ReadonlyMap<string, string>): boolean;
  /** Gives a function that tells whether this text uses the source file with some stem. */
  usedBy(text: string): (stem: string) => boolean;
  /** Code that reads input, or marks a file as the one to start. */
  readsInput: RegExp;
  /** Whether a source holds code that the driver calls without naming its file. */
  completes?(source: string, driver: string): boolean;
  /** The endings of what its compiler makes, each with that of its source. */
  compiledEndings?: Record<string, string>;
}

export interface Language extends Reader {
  /** Its names under `compilerFlags`. */
  compilers?: readonly string[];
  /** Whether it finds packages in a node_modules. */
  usesNpm?: boolean;
  /** Where imports are paths: the folder to take with a file that was named, and the files that it needs. */
  findProject?(file: string): { root: string; files: string[] };
  /** Output that a shortcut would change, so that a suite which shows it takes none. */
  needsFreshStart?: RegExp;
  /** One that needs the same tools as this entry. */
  sampleFor(entry: string): Sample;
  /** Changes with each tool and package outside the system's that could change how these sources do. */
  stamp?(sources: readonly string[], tools: BuildTools): string;
  /** Throws a BuildError if it does not compile. */
  build(project: Project, tools: BuildTools): Promise<Runnable>;
}

/** A small correct program, which prints the name and the version of its tool. */
export interface Sample {
  file: string;
  text: string;
}

export interface Project {
  /** The text of each file in this language, the instructor's included. */
  sources: ReadonlyMap<string, string>;
  /** The names of the instructor's. */
  provided: ReadonlySet<string>;
  entry: string;
  /** All that goes into the working folder. */
  files: ReadonlyMap<string, string | Buffer>;
  compilerFlags: CompilerFlags;
  /** For what is built. */
  home: Scratch;
}

/** How to run what was built. */
export interface Runnable {
  /** `script` is the path of the entry from the working folder. */
  command(memoryLimit: number, script: string, locale?: string): string[];
  /** Builds it again without the build's shortcut, such as a precompiled header. Absent if it took none. */
  buildPlainly?: (() => Promise<Runnable>) | undefined;
  /** What the sandbox must show: the toolchain's folders, and our hooks. */
  readable: string[];
  /** Files to put in the working folder, over the student's. */
  files?: Files;
  /** The sources that the build took, where the entry's imports do not tell. */
  used?: readonly string[];
  /** Whether a hook announces each wait for input. */
  announces: boolean;
  /** MiB that the runtime needs beyond the program's own. */
  memoryOverhead?: number;
  /** A faster way to start cases inside a sandbox. */
  launcher?: LauncherKind;
  /** A faster way to run cases, in place of `command`. */
  warm?: Pick<BuiltProgram, 'start' | 'close'>;
  warnings?(): Promise<CompilerWarning[]>;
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
