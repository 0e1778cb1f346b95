import { spawnSync, type SpawnSyncReturns } from 'node:child_process';
import { join } from 'node:path';
import { ordinaryEnvironment } from '../../core/languages/environment';
import { Scratch } from '../../core/execute/process/scratch';
import type { Files } from '../../core/support/files';

const scratch = new Scratch();

/** A temporary folder with these files. */
export function folderOf(files: Files = []): string {
  return scratch.folder(files).path;
}

/** The command line of something in dist/. */
export function built(name: string, ...nodeFlags: string[]): string[] {
  return [process.execPath, ...nodeFlags, join('dist', `${name}.js`)];
}

/** Every command gets the same few variables: some others slow each start of Node. */
export function timed(
  [file = '', ...args]: readonly string[],
  stdin: number | 'ignore' = 'ignore',
): SpawnSyncReturns<string> & { seconds: number } {
  const options = { stdio: [stdin], env: ordinaryEnvironment(), maxBuffer: Infinity };
  const startedAt = performance.now();
  const result = spawnSync(file, args, { ...options, encoding: 'utf8' });
  return { ...result, seconds: (performance.now() - startedAt) / 1000 };
}

const TELL_PEAK = `process.on('exit', () => console.log(process.resourceUsage().maxRSS))`;

/** Runs goldenrun, and also reads the peak memory of its own process. */
export function weighed(args: readonly string[]): ReturnType<typeof timed> & { megabytes: number } {
  const result = timed([
    ...built('goldenrun', '--import', `data:text/javascript,${TELL_PEAK}`),
    ...args,
  ]);
  const kibibytes = Number(result.stdout.trim().split('\n').at(-1));
  return { ...result, megabytes: Math.round((kibibytes * 1024) / 1e6) };
}
