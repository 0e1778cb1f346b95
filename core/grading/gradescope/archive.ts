import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import RUN_AUTOGRADER from './run_autograder.sh?raw';
import SETUP from './setup.sh?raw';

const UNIX = 3;

/** A complete Gradescope autograder. `command` is the built goldenrun, and `budget` its seconds. */
export function autograderZip(
  suite: ReadonlyMap<string, string | Buffer>,
  command: string,
  budget: number,
): Uint8Array {
  const scripts = {
    'setup.sh': SETUP,
    run_autograder: RUN_AUTOGRADER.replace('@BUDGET@', String(budget)),
  };
  const files = [
    ...Object.entries(scripts),
    ['goldenrun.cjs', readFileSync(command)] as const,
    ...suite,
  ];
  return zipSync(
    Object.fromEntries(
      files.map(([path, content]) => {
        const mode = path in scripts ? 0o755 : 0o644;
        return [
          path,
          [new Uint8Array(Buffer.from(content)), { os: UNIX, attrs: (0o100000 | mode) << 16 }],
        ];
      }),
    ),
  );
}
