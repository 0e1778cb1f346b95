import { join } from 'node:path';
import { Scratch } from '../../../core/execute/process/scratch';
import type { Report } from '../../../core/judge/report/report';

export const IS_WINDOWS = process.platform === 'win32';
export const IS_WINE = IS_WINDOWS && 'WINEPREFIX' in process.env;

const scratch = new Scratch();

// Both this and each student's folder lie under a name such as a person has.
const temporary = studentFolder({});
Object.assign(process.env, { TMPDIR: temporary, TEMP: temporary, TMP: temporary });

/** A folder with these files, removed when the tests end. */
export function studentFolder(files: Record<string, string>): string {
  const name = "Zoë O'Neil";
  const within = Object.entries({ '': '', ...files }).map(
    ([path, text]) => [`${name}/${path}`, text] as const,
  );
  return join(scratch.folder(within).path, name);
}

/** For each case its cause, or "passed". A pass that rests on a guess is "unseen". */
export function verdictsOf({ cases }: Report): string[] {
  return cases.map((result) =>
    result.status === 'failed' ? result.cause : result.waitsUnseen ? 'unseen' : 'passed',
  );
}
