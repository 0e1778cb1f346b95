import { posix } from 'node:path';
import type { Attachments } from '../judge/expected';
import type { Files } from '../support/files';

interface LaidOut {
  files: Iterable<readonly [string, string | Uint8Array]>;
  /** The working folder and the entry, among the files. */
  cwd: string;
  entry: string;
}

/** The student's files, under the case's data, and without what the case must see written. */
export function filesForCase(
  layout: LaidOut,
  launch: Pick<Attachments, 'files' | 'writes'>,
): Files {
  const { cwd, entry } = layout;
  const files = new Map<string, string | Uint8Array>(layout.files);
  const toWrite = new Set(launch.writes.map(({ name }) => posix.join(cwd, name).toLowerCase()));
  for (const name of files.keys()) if (toWrite.has(name.toLowerCase())) files.delete(name);
  for (const { name, bytes } of launch.files) {
    // A program may look for its data beside its own source.
    for (const folder of [cwd, posix.dirname(entry)]) {
      const path = posix.join(folder, name);
      for (const other of files.keys()) {
        if (other.toLowerCase() === path.toLowerCase()) files.set(other, bytes);
        else if (other.startsWith(`${path}/`) || path.startsWith(`${other}/`)) files.delete(other);
      }
      files.set(path, bytes);
    }
  }
  return [...files];
}
