import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { zipSync } from 'fflate';
import { shellQuote } from '../../support/shell-quote';
import type { PackedSuite } from '../pack-suite';
import RUN_AUTOGRADER from './run_autograder.sh?raw';
import SETUP from './setup.sh?raw';

const UNIX = 3;
const EXECUTABLE_FILE = 0o100755;

interface Setup {
  /** The built goldenrun. */
  command: string;
  /** What it loads from its own folder, under the same names. */
  companions: readonly string[];
  /** Seconds. */
  budget: number;
  packages: readonly string[];
  /** What must be on the PATH once those are installed. */
  tools: readonly string[];
}

/** A complete Gradescope autograder. */
export function autograderZip(
  suite: PackedSuite,
  { command, companions, budget, packages, tools }: Setup,
): Uint8Array {
  const lists = `packages=(${shellQuote(packages)}) tools=(${shellQuote(tools)})`;
  const all: PackedSuite = new Map(suite);
  all.set(
    'setup.sh',
    SETUP.replace('packages=() tools=()', () => lists),
  );
  all.set('run_autograder', RUN_AUTOGRADER.replace('@BUDGET@', String(budget)));
  all.set('goldenrun.cjs', readFileSync(command));
  for (const file of companions) all.set(basename(file), readFileSync(file));
  const files = [...all].map(([path, content]) => [path, Buffer.from(content)]);
  return zipSync(Object.fromEntries(files), { os: UNIX, attrs: EXECUTABLE_FILE << 16 });
}
