import { version } from '../../package.json';
import type { Flag, Program } from './program';

/** What a command line asks of a program. */
export type CommandLine =
  | { kind: 'run'; echo: boolean; values: Record<string, string | undefined> }
  | { kind: 'show'; text: string }
  | { kind: 'refuse'; problem: string };

export function parseFlags(program: Program, args: readonly string[]): CommandLine {
  const names = [...Object.keys(program.flags ?? {}), ...(program.random ? ['seed'] : [])];
  const values: Record<string, string | undefined> = {};
  let echo = false;
  const rest = [...args];
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--help' || arg === '-h') return { kind: 'show', text: help(program) };
    if (arg === '--version') return { kind: 'show', text: `${version}\n` };
    const [, name = '', joined] = /^--([^=]+)(?:=([^]*))?$/.exec(arg) ?? [];
    if (arg === '--echo') {
      echo = true;
    } else if (names.includes(name)) {
      // The next word is the value whatever it looks like, since a seed may start with a hyphen.
      const value = joined ?? rest.shift();
      const problem = flagProblem(name, value, program.flags?.[name]);
      if (problem) return { kind: 'refuse', problem };
      values[name] = value;
    } else {
      return { kind: 'refuse', problem: `unknown flag ${JSON.stringify(arg)}` };
    }
  }
  return { kind: 'run', echo, values };
}

function flagProblem(name: string, value: string | undefined, flag?: Flag): string | undefined {
  if (value === undefined) return `--${name} needs a value`;
  if (!flag || flag.choices.includes(value)) return undefined;
  return `--${name} takes one of ${flag.choices.join(', ')}, not ${JSON.stringify(value)}`;
}

function help(program: Program): string {
  const row = (flag: string, meaning: string): string => `  ${flag.padEnd(16)}${meaning}\n`;
  return [
    `Usage: ${program.name} [flags]\n\n`,
    program.summary ? `${program.summary}\n\n` : '',
    ...Object.entries(program.flags ?? {}).map(([name, flag]) =>
      row(`--${name} VALUE`, `${flag.description}: ${flag.choices.join(', ')}`),
    ),
    program.random ? row('--seed TEXT', 'repeat a run exactly (or set GOLDENRUN_SEED)') : '',
    row('--echo', 'also print each line that is read'),
    row('--help', 'show this help'),
    row('--version', 'show the version'),
  ].join('');
}
