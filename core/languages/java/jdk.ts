import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import spawn from 'cross-spawn';
import { toolsNamed } from '../../execute/process/find-tool';
import { attempt } from '../../support/attempt';
import type { BuildTools, HowToGet } from '../build-tools';
import { findInstalled, type Tool } from '../machine/installation';
import { stampOf } from '../machine/stamps';

const HOW_TO_GET: HowToGet = {
  linux:
    'Install a JDK, version 11 or later: "sudo apt install default-jdk", or from adoptium.net.',
  darwin:
    'Install a JDK, version 11 or later, from adoptium.net, or run "brew install --cask temurin".',
  win32:
    'Install a JDK, version 11 or later, from adoptium.net, or run "winget install EclipseAdoptium.Temurin.21.JDK", and open a new terminal. The Java inside an IDE is not on the PATH.',
};

/** The parts of a language tag, such as `sr-Latn-RS` or `ca-ES-valencia`. */
const TAG = /^(\w+)(?:-([a-z]{4})\b)?(?:-([a-z]{2}|\d{3})\b)?(?:-(\w+))?/i;

/** MiB that a JVM uses outside its heap. */
export const JVM_OVERHEAD = 256;

/** Short runs gain nothing from the optimising compiler or parallel collectors. The JVM's own messages stay out of the output. */
const QUICK_AND_QUIET = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:+DisplayVMOutputToStderr',
  '-XX:-PrintWarnings',
  '-Xlog:disable',
  ...['file', 'stdin', 'stdout', 'stderr'].map((name) => `-D${name}.encoding=UTF-8`),
];

/** For the compiler, whose messages are read in English. */
export const JVM_FLAGS = [...QUICK_AND_QUIET, ...localeFlags()];

/** In a JDK without classes.jsa, objects get other hash codes on each run, unless it numbers them 1, 2, 3. */
const COUNTED_HASHES = ['-XX:+UnlockExperimentalVMOptions', '-XX:hashCode=3'];

interface Jdk {
  java: string;
  readable: string[];
  /** Such as 17, or 0 if it does not say. */
  version: number;
  /** Changes when the JDK is replaced. */
  stamp: string;
  /** Whether it can save the classes that a run has loaded, for a quicker start. */
  canArchive: boolean;
  /** What it needs to give objects the same hash codes on every run. */
  steadyHashes: string[];
}

/** The `java` that belongs to `javac`: another on the PATH may be too old for its classes. */
export function findJdk(tools: BuildTools): Jdk {
  return tools.once('jdk', () => {
    const { path: java, readable } = tools.choose('javac', javas(tools), HOW_TO_GET);
    const home = join(java, '../..');
    const release = attempt(() => readFileSync(join(home, 'release'), 'utf8')) ?? '';
    const version = Number(/^JAVA_VERSION="(\d+)/m.exec(release)?.[1] ?? 0);
    const server = join(home, process.platform === 'win32' ? 'bin' : 'lib', 'server');
    const hasBaseArchive = existsSync(join(server, 'classes.jsa'));
    return {
      java,
      readable,
      version,
      stamp: stampOf([java, server, join(home, 'lib', 'modules')]),
      canArchive: hasBaseArchive && version >= 13,
      steadyHashes: existsSync(server) && !hasBaseArchive ? COUNTED_HASHES : [],
    };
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

/** The same for a warm and a fresh JVM, so that they agree. Most code runs too briefly to repay compiling it early. */
export function runFlags(memoryLimit: number, locale: string | undefined): string[] {
  return [
    ...QUICK_AND_QUIET,
    ...localeFlags(locale),
    '-XX:CompileThresholdScaling=5',
    '-Xms16m',
    `-Xmx${Math.ceil(memoryLimit)}m`,
  ];
}

/** Every part is set, even to nothing: `de` must not become `de-US` on an American machine. */
function localeFlags(tag = 'en-US'): string[] {
  const [, language, script = '', country = '', variant = ''] = TAG.exec(tag) ?? [];
  const parts = { language, script, country, variant };
  return Object.entries(parts).map(([name, value]) => `-Duser.${name}=${value}`);
}
