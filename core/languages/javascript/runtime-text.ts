// The build puts the text itself in place of this file, so that an export needs nothing beside it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** The built goldenrun/runtime. */
export function runtimeText(): string {
  return readFileSync(join(__dirname, '../../../dist/runtime.js'), 'utf8');
}
