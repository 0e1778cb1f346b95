// Kills a run at one of its writes, without a process.
import fs from 'node:fs';
import { jest } from '@jest/globals';

const WRITES = ['writeFileSync', 'renameSync', 'rmSync', 'mkdirSync'] as const;

/**
 * Runs `work`, whose first `allowed` writes under `folder` succeed. The next is torn, and none
 * follows. `counts` says whether the run had come as far as the rename that makes it count.
 */
export async function stopAfter(
  allowed: number,
  folder: string,
  work: () => Promise<unknown>,
): Promise<{ wasStopped: boolean; counts: boolean }> {
  let writes = 0;
  let counts = false;
  const spies = WRITES.map((name) => {
    const real = fs[name] as (...args: unknown[]) => unknown;
    return jest.spyOn(fs, name).mockImplementation(((path: unknown, ...rest: unknown[]) => {
      if (!String(path).startsWith(folder)) return real(path, ...rest);
      writes++;
      if (name === 'writeFileSync' && writes === allowed + 1) real(path, 'torn', rest[1]);
      if (writes > allowed) throw new Error('Killed');
      counts ||= name === 'renameSync' && String(rest[0]).endsWith('ready');
      return real(path, ...rest);
    }) as never);
  });
  try {
    await work();
  } catch (error) {
    if (writes <= allowed) throw error;
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
  return { wasStopped: writes > allowed, counts };
}
