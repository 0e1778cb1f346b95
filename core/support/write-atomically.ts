import {
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { messageOf, UsageError } from './usage-error';

/** A reader sees the old file or the new one, never a part. Links and permissions are kept. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  const exists = existsSync(file);
  const target = exists ? realpathSync(file) : file;
  const draft = join(dirname(target), `.${basename(target).slice(0, 50)}.${process.pid}.tmp`);
  try {
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(draft, content, exists ? { mode: statSync(target).mode } : {});
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new UsageError(`Cannot write ${file}: ${messageOf(error)}`);
  }
}
