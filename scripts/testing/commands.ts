import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Report } from '../../core/judge/report/report';
import { builtFile } from '../paths';
import { pretending } from './pretending';

export interface Options {
  cwd?: string;
  /** Added to our own. */
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
}

export interface Result {
  status: number | null;
  stdout: string;
  stderr: string;
}

interface Started {
  child: ChildProcessWithoutNullStreams;
  /** Grows as the child prints. */
  soFar: Result;
  ended: Promise<Result>;
}

/** So that a busy machine fails no test. A test of the timeout sets its own. */
export const PATIENT = ['--timeout', '120'];

/** Starts a command and leaves its stdin open. */
export function start([file = '', ...args]: string[], { cwd, env }: Options = {}): Started {
  // Extra certificates slow every start of Node, and a seed would change what is tested.
  const unset = { NODE_EXTRA_CA_CERTS: undefined, GOLDENRUN_SEED: undefined };
  const child = spawn(file, args, { cwd, env: { ...process.env, ...unset, ...env } });
  const soFar: Result = { status: null, stdout: '', stderr: '' };
  child.stdin.on('error', () => undefined);
  child.stdout.setEncoding('utf8').on('data', (text) => (soFar.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (soFar.stderr += text));
  const ended = new Promise<Result>((resolve, reject) => {
    child.on('error', reject).on('close', (status) => resolve({ ...soFar, status }));
  });
  return { child, soFar, ended };
}

export function run(words: string[], options: Options = {}): Promise<Result> {
  const { child, ended } = start(words, options);
  child.stdin.end(options.input);
  return ended;
}

/** The command line of something in dist/. */
export function built(name: string, ...args: string[]): string[] {
  return [process.execPath, builtFile(name), ...args];
}

export function goldenrun(args: string[], options?: Options): Promise<Result> {
  return run(built('goldenrun', ...args), options);
}

/** The report of `goldenrun check` with these arguments. */
export function check(cwd: string, ...args: string[]): Promise<Report> {
  return reportOf([], cwd, args);
}

/** The same, where goldenrun takes itself to be on macOS. */
export function checkAsOnMac(cwd: string, ...args: string[]): Promise<Report> {
  return reportOf(pretending('darwin'), cwd, args);
}

async function reportOf(nodeFlags: string[], cwd: string, args: string[]): Promise<Report> {
  const words = [builtFile('goldenrun'), 'check', '--reporter', 'json', ...PATIENT, ...args];
  const { status, stdout, stderr } = await run([process.execPath, ...nodeFlags, ...words], { cwd });
  if (status !== 0 && status !== 1) throw new Error(`check exited with ${status}: ${stderr}`);
  const report = JSON.parse(stdout) as Report;
  if (status !== Number(report.failed > 0)) throw new Error(`Exit ${status} belies:\n${stdout}`);
  return report;
}

/** Waits for a condition, however long it takes: jest's own timeout is the only limit. */
export async function until(condition: () => unknown): Promise<void> {
  while (!condition()) await sleep(10, undefined, { ref: false });
}
