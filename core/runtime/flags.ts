import { version } from '../../package.json';
import type { Program } from './program';

/** What a command line asks of a program. */
export type Request =
  | { kind: 'run'; echo: boolean; values: Record<string, string | undefined> }
  | { kind: 'show'; text: string }
  | { kind: 'refuse'; problem: string };

/** Parsed by hand: a flags library would cost more start-up time than a whole game takes. */
export function parseFlags(program: Program, args: readonly string[]): Request {
  const values: Record<string, string | undefined> = {};
  const rest = [...args];
  let echo = false;
  for (let arg = rest.shift(); arg !== undefined; arg = rest.shift()) {
    if (arg === '--help' || arg === '-h') return { kind: 'show', text: help(program) };
    if (arg === '--version') return { kind: 'show', text: `${version}\n` };
    if (arg === '--echo') {
      echo = true;
      continue;
    }
    const [, name = '', attached] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    const flag = Object.entries(program.flags ?? {}).find(([known]) => known === name)?.[1];
    if (!flag && !(program.random && name === 'seed')) {
      return { kind: 'refuse', problem: `unknown flag ${JSON.stringify(arg)}` };
    }
    const value = attached ?? rest.shift();
    if (value === undefined) return { kind: 'refuse', problem: `--${name} needs a value` };
    if (flag && !flag.choices.includes(value)) {
      const problem = `--${name} takes one of ${flag.choices.join(', ')}, not ${JSON.stringify(value)}`;
      return { kind: 'refuse', problem };
    }
    values[name] = value;
  }
  return { kind: 'run', echo, values };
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
