// A small assignment that tests write solutions to.
import type { FailedCase } from '../../core/report/report';
import { check } from './commands';
import { folderWith, type Tree } from './folders';

export const GREETING = `Name? [Ada]
Age? [35]
Hello, Ada! It's a fine day.

Half your age is 17.5
`;

export const GREETING_PY = `name = input("Name? ")
age = int(input("Age? "))
print(f"Hello, {name}! It's a fine day.")
print()
print("Half your age is", age / 2)
`;

/** Checks the folder of `files` against the greeting, and returns the failure, if any. */
export async function greetingFailure(
  files: Tree,
  ...flags: string[]
): Promise<FailedCase | undefined> {
  const suite = folderWith({ 'greeting.transcript': GREETING });
  const { cases } = await check(folderWith(files), suite, '--solution', '.', ...flags);
  if (cases.length !== 1) throw new Error(`Expected one case, not ${cases.length}.`);
  return cases.find((result) => result.status === 'failed');
}
