import { deepStrictEqual } from 'node:assert';
import type { FailedCase } from '../../core/judge/report/report';
import { check, checkAsOnMac } from './commands';
import { folderWith, type FolderContents } from './folders';
import { GREETING } from './greeting-faults';

/** Checks the folder of `files` against the greeting, and returns the failure, if any. */
export async function greetingFailure(
  files: FolderContents,
  ...flags: string[]
): Promise<FailedCase | undefined> {
  const suite = folderWith({ 'greeting.transcript': GREETING });
  const { cases } = await check(folderWith(files), suite, '--solution', '.', ...flags);
  if (cases.length !== 1) throw new Error(`Expected one case, not ${cases.length}.`);
  return cases.find((result) => result.status === 'failed');
}

/** The same, once it is known that the cause and the line are the same without /proc. */
export async function failureEverywhere(
  files: FolderContents,
  ...flags: string[]
): Promise<FailedCase | undefined> {
  const suite = folderWith({ 'greeting.transcript': GREETING });
  const [here, { cases }] = await Promise.all([
    greetingFailure(files, ...flags),
    checkAsOnMac(folderWith(files), suite, '--solution', '.', ...flags),
  ]);
  const there = cases.find((result) => result.status === 'failed');
  deepStrictEqual([there?.cause, there?.line].join(), [here?.cause, here?.line].join());
  return here;
}
