import { closeSync, constants, fstatSync, openSync, readSync } from 'node:fs';

/**
 * The start of stdin, where it can be had without waiting. Mostly that is all the input, and then
 * `process.stdin` is never set up, which takes longer than a whole game.
 */
export function readyInput(): Buffer {
  const buffer = Buffer.allocUnsafe(1 << 16);
  let pipe: number | undefined;
  try {
    const stats = fstatSync(0);
    if (stats.isFIFO() && process.platform === 'linux') {
      // A read that blocked would be deaf to Ctrl-C.
      pipe = openSync('/proc/self/fd/0', constants.O_RDONLY | constants.O_NONBLOCK);
    }
    if (pipe !== undefined || stats.isFile())
      return buffer.subarray(0, readSync(pipe ?? 0, buffer));
  } catch {
    // Nothing has arrived yet.
  } finally {
    if (pipe !== undefined) closeSync(pipe);
  }
  return Buffer.alloc(0);
}
