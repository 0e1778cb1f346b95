import { realpathSync } from 'node:fs';
import { foldersOf } from '../../process/find-tool';
import type { BuildTools } from '../build-tools';

export const HOW_TO_GET_JDK =
  'Install a JDK, version 11 or later: "sudo apt install default-jdk", or from adoptium.net.';

/** MiB that a JVM uses outside its heap. */
export const JVM_OVERHEAD = 256;

/** Short runs gain nothing from the optimising compiler or parallel collectors. The JVM's own messages stay off stdout. */
export const JVM_FLAGS = [
  '-XX:TieredStopAtLevel=1',
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:+DisplayVMOutputToStderr',
  '-Xlog:disable',
  '-Dfile.encoding=UTF-8',
  '-Dstdout.encoding=UTF-8',
];

export interface Jdk {
  java: string;
  readable: string[];
}

/** The `java` that belongs to `javac`: another on the PATH may be too old for its classes. */
export function findJdk(tools: BuildTools): Jdk {
  const javac = tools.require(['javac'], HOW_TO_GET_JDK);
  return {
    java: realpathSync(javac).replace(/javac(\.exe)?$/, 'java$1'),
    readable: foldersOf(javac),
  };
}

/** The same for a warm and a fresh JVM, so that they agree. */
export function runFlags(memoryLimit: number): string[] {
  return [
    ...JVM_FLAGS,
    '-Xms16m',
    `-Xmx${Math.ceil(memoryLimit)}m`,
    '-Duser.language=en',
    '-Duser.country=US',
  ];
}
