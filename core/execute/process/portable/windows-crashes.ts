import type { Exit } from '../../../judge/run';

const CRASHES: Record<number, string> = {
  0x40000015: 'an abort',
  0xc0000005: 'an access violation',
  0xc000001d: 'an illegal instruction',
  0xc0000094: 'a division by zero',
  0xc0000095: 'an integer overflow',
  0xc00000fd: 'a stack overflow',
  0xc0000135: 'a missing DLL',
  0xc0000374: 'a damaged heap',
  0xc0000409: 'an abort or a damaged stack',
};

/** Windows has no signals: a crash is an exit code of the form 0xC0000nnn. */
export function endingOnWindows(exitCode: number): Exit {
  // Other systems keep one byte of what a program chooses, so that exit(-1) is 255.
  if (Math.abs(exitCode | 0) <= 0xffff) return { exitCode: exitCode & 0xff };
  if (exitCode >>> 12 !== 0xc0000 && !CRASHES[exitCode]) return { exitCode };
  const code = `0x${exitCode.toString(16).toUpperCase()}`;
  return { signal: `${CRASHES[exitCode] ?? 'a fault'} (${code})` };
}
