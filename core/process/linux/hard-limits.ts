import { MIB } from '../../support/text-file';
import { isolatedEnvironment } from '../environment';
import { NOBODY, type Access, type Isolation } from '../isolation';

/** Threads count too, and a JVM has about twenty. */
const MOST_PROCESSES = 256;
const MOST_FILE_BYTES = 64 * MIB;

/** `command` under limits that the kernel enforces. */
export function withHardLimits(command: readonly string[], { memoryLimit }: Access): string[] {
  // The memory limit itself is watched from outside. This backstop leaves room for what runtimes only reserve.
  const data = Math.ceil(2 * memoryLimit + 1024) * MIB;
  return [
    'prlimit',
    `--nproc=${MOST_PROCESSES}`,
    `--fsize=${MOST_FILE_BYTES}`,
    ...(Number.isFinite(data) ? [`--data=${data}`] : []),
    '--core=0',
    '--',
    ...command,
  ];
}

/** For root in a container that allows no sandbox: file permissions keep the rest out of reach. */
export const AS_NOBODY: Isolation = {
  wrap: withHardLimits,
  environment: isolatedEnvironment,
  user: NOBODY,
};
