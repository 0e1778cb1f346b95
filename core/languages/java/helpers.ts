// Our own classes: the compile server, and the host that starts a solution.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { NO_ISOLATION } from '../../execute/process/isolation';
import { attempt } from '../../support/attempt';
import type { BuildTools } from '../build-tools';
import { pathsIn } from '../machine/stamps';
import COMPILE_SERVER from './CompileServer.java?raw';
import CONSOLE from './Console.java?raw';
import DRAWS from './Draws.java?raw';
import { findJdk, JVM_FLAGS } from './jdk';
import SEEDED from './Seeded.java?raw';
import START from './Start.java?raw';
import { UserCache } from './user-cache';
import WARM_HOST from './WarmHost.java?raw';

export const SERVER_SOURCE = ['CompileServer.java', COMPILE_SERVER] as const;
export const HOST_SOURCES = Object.entries({
  'Start.java': START,
  'Console.java': CONSOLE,
  'Draws.java': DRAWS,
  'Seeded.java': SEEDED,
  'WarmHost.java': WARM_HOST,
});

export interface KeptHelpers {
  /** A folder with a copy of the classes. */
  classes: string;
  /** Make a JVM load javac from a class-data archive, where the JDK can make one. */
  archiveFlags: string[];
}

/**
 * Compiling the helpers and loading javac take longer than a student's cases do, so both are kept in
 * the user's cache. Submissions in isolation never come near it: a class shares that cost anyway.
 */
export function findKeptHelpers(tools: BuildTools): Promise<KeptHelpers | undefined> {
  return tools.once('java helpers', async () => {
    const cache = tools.isolation === NO_ISOLATION && !tools.fresh && UserCache.open();
    if (!cache) return undefined;
    const madeOf = [findJdk(tools).stamp, JVM_FLAGS, SERVER_SOURCE, HOST_SOURCES];
    const key = createHash('sha1').update(madeOf.join()).digest('hex');
    const kept = loadHelpers(cache, key, tools);
    if (kept) return kept;
    await saveHelpers(cache, key, tools);
    return loadHelpers(cache, key, tools);
  });
}

function loadHelpers(cache: UserCache, key: string, tools: BuildTools): KeptHelpers | undefined {
  const classes = cache.find(`classes-${key}`);
  const archive = cache.find(`archive-${key}`);
  if (!classes || !archive) return undefined;
  const files = (JSON.parse(classes.bytes.toString()) as [string, string][]).map(
    ([name, base64]) => [name, Buffer.from(base64, 'base64')] as const,
  );
  return {
    classes: tools.shared.folder(files).path,
    archiveFlags: archive.bytes.length > 0 ? [`-XX:SharedArchiveFile=${archive.path}`] : [],
  };
}

/** One run of javac both compiles the helpers and shows which of its own classes to archive. */
async function saveHelpers(cache: UserCache, key: string, tools: BuildTools): Promise<void> {
  const { java, canArchive } = findJdk(tools);
  const sources = [SERVER_SOURCE, ...HOST_SOURCES];
  const folder = tools.shared.folder(sources).path;
  const archiving = canArchive ? ['-XX:ArchiveClassesAtExit=archive'] : [];
  // The empty class path keeps the user's CLASSPATH out of the archive.
  const javac = [java, ...JVM_FLAGS, ...archiving, '-cp', '', 'com.sun.tools.javac.Main'];
  const flags = ['-proc:none', '-encoding', 'UTF-8', '-XDstringConcat=inline', '-d', '.'];
  const names = sources.map(([name]) => name);
  const { isDone } = await tools.step([...javac, ...flags, ...names], folder, []);
  if (!isDone) return;

  const classes = pathsIn(folder, true)
    .filter((path) => path.endsWith('.class'))
    .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'base64')]);
  cache.save(`classes-${key}`, Buffer.from(JSON.stringify(classes)));
  cache.save(`archive-${key}`, attempt(() => readFileSync(join(folder, 'archive'))) ?? Buffer.of());
}
