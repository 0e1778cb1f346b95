import { readFileSync } from 'node:fs';
import { CHECKER_MARK } from '../languages/solution';
import { exactText } from '../support/exact-bytes';
import type { PackedSuite } from './pack-suite';

/** The one file that students check with: the suite, and then `checker`, the built scripts/cli/student.ts. */
export function studentFile(packed: PackedSuite, checker: string): string {
  const texts = [...packed].map(([name, content]) => [name, exactText(Buffer.from(content))]);
  const suite = JSON.stringify(Object.fromEntries(texts));
  return `${CHECKER_MARK}\nvar GOLDENRUN_SUITE = ${suite};\n${readFileSync(checker, 'utf8')}`;
}
