import { below, type Entry } from './entry';

const PACKAGE_IMPORT =
  /\b(?:from|import|require)\s*\(?\s*['"`]((?:@[\w-][\w.-]*\/)?[\w-][\w.-]*)[/'"`]/g;

/**
 * The files of the npm packages that the scripts in `files` import. The caller adds each to `files`,
 * so that its own imports follow. The rest of a node_modules is mostly tools, and far past the limit.
 */
export async function* packagesUsed(
  entries: readonly Entry[],
  files: ReadonlyMap<string, Buffer>,
): AsyncGenerator<Entry> {
  const stores = new Set(
    entries.flatMap(({ path }) => /^(.*?\/)??node_modules\//.exec(path)?.[0] ?? []),
  );
  if (stores.size === 0) return;
  const seen = new Set<string>();
  // A Map's iterator also visits the entries that are added on the way.
  for (const [name, bytes] of files) {
    if (!/\.[cm]?[jt]s$/.test(name)) continue;
    for (const [, wanted = ''] of bytes.toString().matchAll(PACKAGE_IMPORT)) {
      if (seen.has(wanted)) continue;
      seen.add(wanted);
      for (const store of stores) yield* packageFiles(wanted, store, entries);
    }
  }
}

function packageFiles(name: string, store: string, entries: readonly Entry[]): Entry[] {
  const folder = `${store}${name}/`;
  const listed =
    entries.find(({ path }) => path === store)?.listPackage?.(name) ?? below(folder, entries);
  return listed
    .filter(({ problem }) => !problem)
    .map((entry) => ({ ...entry, path: folder + entry.path }));
}
