import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { leadsOutside } from '../support/files';
import { readLimited } from '../support/text-file';
import { MIB } from '../support/sizes';
import { UsageError } from '../support/usage-error';
import type { FileList } from '../judge/transcript/transcript';
import type { Attachment } from '../judge/expected';

const MOST_BYTES = 50 * MIB;

/** Where a list stands, for an error about one of its entries. */
export interface Origin {
  file: string;
  lineOf(text: string): number | undefined;
}

/** Reads the files of a list. A folder stands for all that is in it. `read` holds those read before. */
export function attach(list: FileList, origin: Origin, read: Map<string, Buffer>): Attachment[] {
  const named = Array.isArray(list)
    ? list.map((path) => [basename(path.replaceAll('\\', '/')), path] as const)
    : Object.entries(list);
  const attachments = new Map<string, Attachment>();
  let total = 0;

  for (const [written, from] of named) {
    const refuse = (text: string, problem: string): never => {
      throw new UsageError(`${origin.file}:${origin.lineOf(text) ?? 1}: ${problem}`);
    };
    const add = (name: string, path: string): void => {
      const stats = statSync(path, { throwIfNoEntry: false });
      if (!stats)
        refuse(from, `there is no file "${from}". A path starts from the file that names it.`);
      if (stats?.isDirectory())
        return readdirSync(path).forEach((each) => add(`${name}/${each}`, join(path, each)));
      if ((total += stats?.size ?? 0) > MOST_BYTES)
        refuse(from, `these files are over the limit of ${MOST_BYTES / MIB} MiB together.`);
      if (attachments.has(name)) refuse(from, `two files would be named "${name}". Rename one.`);
      const bytes = read.get(path) ?? readLimited(path, MOST_BYTES);
      read.set(path, bytes);
      attachments.set(name, { name, path, bytes });
    };
    const name = posix.normalize(written.replaceAll('\\', '/')).replace(/\/$/, '');
    if (leadsOutside(written) || name === '.')
      refuse(written, `"${written}" would land outside the working folder. Give a name within it.`);
    add(name, resolve(dirname(origin.file), from.replaceAll('\\', '/')));
  }
  return [...attachments.values()];
}
