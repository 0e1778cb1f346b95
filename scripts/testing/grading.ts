import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { zipSync } from 'fflate';
import { goldenrun, PATIENT, type Options, type Result } from './commands';
import { read, type FolderContents } from './folders';

/** Each case asks for a number and wants its double. */
export const DOUBLING_SUITE: FolderContents = {
  'suite/one.transcript': 'Number? [1]\nDouble: 2\n',
  'suite/two.transcript': '---\npoints: 2.5\n---\nNumber? [2]\nDouble: 4\n',
  'suite/secret.transcript': '---\nvisibility: hidden\n---\nNumber? [4321]\nDouble: 8642\n',
};

/** A solution in Python that prints `answer`, an expression in `n`. */
export function doubler(answer = '2 * n'): string {
  return `n = int(input("Number? "))\nprint("Double:", ${answer})\n`;
}

export function zipOf(files: FolderContents): Uint8Array {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return zipSync(Object.fromEntries(entries) as Record<string, Uint8Array>);
}

export function gradeCommand(submissions: string, ...flags: string[]): string[] {
  return ['grade', 'suite', submissions, '--out', 'out', ...PATIENT, ...flags];
}

/** Grades in `cwd`, and reads grades.csv back. */
export async function grade(
  options: Options & { cwd: string },
  submissions: string,
  ...flags: string[]
): Promise<Result & { rows: Record<string, string>[] }> {
  const result = await goldenrun(gradeCommand(submissions, ...flags), options);
  if (result.status !== 0) throw new Error(`grade exited with ${result.status}: ${result.stderr}`);
  return { ...result, rows: parse(read(join(options.cwd, 'out/grades.csv')), { columns: true }) };
}
