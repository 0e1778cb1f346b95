import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import spawn from 'cross-spawn';
import { toolsNamed } from '../../execute/process/find-tool';
import type { BuildTools, HowToGet } from '../build-tools';
import { findInstalled, type Tool } from '../machine/installation';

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
export const JVM_FLAGS = [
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

interface Jdk {
  java: string;
  readable: string[];
  /** What it needs to give objects the same hash codes on every run. */
  steadyHashes: string[];
}

/** The `java` that belongs to `javac`: another on the PATH may be too old for its classes. */
export function findJdk(tools: BuildTools): Jdk {
  return tools.once('jdk', () => {
    const { path: java, readable } = tools.choose('javac', javas(tools), HOW_TO_GET);
    return { java, readable, steadyHashes: steadyHashes(java) };
  });
}

function* javas({ isolation }: BuildTools): Generator<Tool> {
  for (const javac of toolsNamed('javac')) {
    const home = homeOf(javac);
    if (!home) continue;
    const name = process.platform === 'win32' ? 'java.exe' : 'java';
    const { path, readable } = findInstalled(join(home, 'bin', name), isolation);
    // conda's JDK lies inside an environment, whose libraries it loads.
    yield { path, readable: [...readable, ...findInstalled(javac, isolation).readable] };
  }
}

/**
 * A version manager's `javac` lies in no JDK, so it is asked where its JDK is, and by the name of its
 * link, as mise requires. The one that comes with macOS has no answer until a JDK is installed.
 */
function homeOf(javac: string): string | undefined {
  const home = dirname(dirname(realpathSync(javac)));
  if (existsSync(join(home, 'lib', 'jrt-fs.jar'))) return home;
  const { stderr } = spawn.sync(javac, ['-J-XshowSettings:properties', '-version']);
  return /^\s*java\.home = (.+)/m.exec(String(stderr))?.[1];
}

/** In a JDK without classes.jsa, objects get other hash codes on each run, unless it numbers them 1, 2, 3. */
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
