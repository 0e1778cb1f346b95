import { readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { shellQuote } from '../../support/shell-quote';
import RUN_AUTOGRADER from './run_autograder.sh?raw';
import SETUP from './setup.sh?raw';

const UNIX = 3;
const EXECUTABLE_FILE = 0o100755;

interface Setup {
  /** The built goldenrun. */
  command: string;
  /** Seconds. */
  budget: number;
  packages: readonly string[];
  /** What must be on the PATH once those are installed. */
  tools: readonly string[];
}

/** A complete Gradescope autograder. */
export function autograderZip(
  suite: ReadonlyMap<string, string | Uint8Array>,
  { command, budget, packages, tools }: Setup,
): Uint8Array {
  const lists = `packages=(${shellQuote(packages)}) tools=(${shellQuote(tools)})`;
  const scripts = {
    'setup.sh': SETUP.replace('packages=() tools=()', () => lists),
    run_autograder: RUN_AUTOGRADER.replace('@BUDGET@', String(budget)),
  };
  const all = { ...scripts, 'goldenrun.cjs': readFileSync(command), ...Object.fromEntries(suite) };
  const files = Object.entries(all).map(([path, content]) => [path, Buffer.from(content)]);
  return zipSync(Object.fromEntries(files), { os: UNIX, attrs: EXECUTABLE_FILE << 16 });
}
