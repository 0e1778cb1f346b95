import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { BUILD_MEMORY, type BuildTools, type HowToGet } from '../build-tools';
import { CompileServer } from '../compile-server';
import { readClassFile, type ClassFile } from './class-file';
import COMPILE_SERVER from './CompileServer.java?raw';
import CONSOLE from './Console.java?raw';
import START from './Start.java?raw';
import WARM_HOST from './WarmHost.java?raw';

const HOW_TO_GET: HowToGet = {
  linux:
    'Install a JDK, version 11 or later: "sudo apt install default-jdk", or from adoptium.net.',
  darwin:
    'Install a JDK, version 11 or later, from adoptium.net, or run "brew install --cask temurin".',
  win32:
    'Install a JDK, version 11 or later, from adoptium.net, or run "winget install EclipseAdoptium.Temurin.21.JDK", and open a new terminal. The Java inside an IDE is not on the PATH.',
};

/** MiB that a JVM uses outside its heap. */
export const JVM_OVERHEAD = 256;

/** Short runs gain nothing from the optimising compiler or parallel collectors. The JVM's own messages stay out of the output. */
const JVM_FLAGS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:+DisplayVMOutputToStderr',
  '-XX:-PrintWarnings',
  '-Xlog:disable',
  ...['file', 'stdin', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`),
  '-Duser.language=en',
  '-Duser.country=US',
];

export interface Jdk {
  java: string;
  readable: string[];
  /** What it needs to give objects the same hash codes on every run. */
  steadyHashes: string[];
  /** Throws a BuildError with the compiler's messages. */
  compile(
    sources: readonly (readonly [string, string])[],
    flags?: readonly string[],
  ): Promise<ClassFile[]>;
  /** The folder of our own classes. */
  host(): Promise<string>;
}

export function findJdk(tools: BuildTools): Jdk {
  return tools.once('jdk', () => {
    const { path, readable } = tools.require(['javac'], HOW_TO_GET);
    // The `java` that belongs to `javac`: another on the PATH may be too old for its classes.
    const java = realpathSync(path).replace(/javac(\.exe)?$/i, 'java$1');
    const words = [java, ...JVM_FLAGS, '-Xms128m', `-Xmx${BUILD_MEMORY}m`, '-Xss16m'];
    const server = new CompileServer(
      { source: ['CompileServer.java', COMPILE_SERVER], words, readable },
      tools,
    );
    const compile: Jdk['compile'] = async (sources, flags) =>
      (await server.compile(sources, flags)).map((result) => {
        const sourceEnd = result.indexOf(0);
        return readClassFile(result.subarray(sourceEnd + 1), result.toString('utf8', 0, sourceEnd));
      });
    const buildHost = async (): Promise<string> => {
      const classes = await compile(
        Object.entries({
          'Start.java': START,
          'Console.java': CONSOLE,
          'WarmHost.java': WARM_HOST,
        }),
      );
      return tools.shared.folder(classes.map(({ name, bytes }) => [`${name}.class`, bytes])).path;
    };
    return {
      java,
      readable,
      steadyHashes: steadyHashes(java),
      compile,
      host: () => tools.once('java host', buildHost),
    };
  });
}

/** Without an archive of classes, a JVM's threads race for the first hash codes, so they are counted out instead. */
function steadyHashes(java: string): string[] {
  const server = join(java, '../..', process.platform === 'win32' ? 'bin' : 'lib', 'server');
  const races = existsSync(server) && !existsSync(join(server, 'classes.jsa'));
  return races ? ['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=3'] : [];
}

/** The same for a warm and a fresh JVM, so that they agree. Most code runs too briefly to repay compiling it early. */
export function runFlags(memoryLimit: number): string[] {
  return [
    ...JVM_FLAGS,
    '-XX:CompileThresholdScaling=5',
    '-Xms16m',
    `-Xmx${Math.ceil(memoryLimit)}m`,
  ];
}
