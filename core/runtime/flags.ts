import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import type { Flag, Program } from './program';

/** What a command line asks of a program. */
export type Request =
  | { kind: 'run'; echo: boolean; values: Record<string, string | undefined> }
  | { kind: 'show'; text: string }
  | { kind: 'refuse'; problem: string };

export function parseFlags(program: Program, args: readonly string[]): Request {
  const names = [...Object.keys(program.flags ?? {}), ...(program.random ? ['seed'] : [])];
  const options = Object.fromEntries(names.map((name) => [name, { type: 'string' as const }]));
  // Not strict, so that the messages are ours and a seed may start with a hyphen.
  const tokens =
    args.length > 0
      ? parseArgs({ args: [...args], options, strict: false, tokens: true }).tokens
      : [];

  const values: Record<string, string | undefined> = {};
  let echo = false;
  for (const token of tokens) {
    const arg = args[token.index];
    if (arg === '--help' || arg === '-h') return { kind: 'show', text: help(program) };
    if (arg === '--version') return { kind: 'show', text: `${version}\n` };
    if (arg === '--echo') {
      echo = true;
    } else if (token.kind === 'option' && names.includes(token.name)) {
      const problem = flagProblem(token.name, token.value, program.flags?.[token.name]);
      if (problem) return { kind: 'refuse', problem };
      values[token.name] = token.value;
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
