// A table of hand-ins is graded as one class, since starting goldenrun and its tools is the cost.
import { join } from 'node:path';
import { expect } from '@jest/globals';
import { checkAsOnMac } from './commands';
import { folderWith, read, writeTree, type FolderContents } from './folders';
import { grade } from './grading';

/** Each student's files, by a name that says what is special about them. */
type HandIns = Record<string, FolderContents>;

interface Course {
  suite?: FolderContents;
  flags?: string[];
  env?: NodeJS.ProcessEnv;
}

interface GradedHandIns {
  /** `full`, or else the cause of the first failure. */
  marks: Record<string, string>;
  feedbackFor(name: string): string;
}

export const GOT_SUITE = {
  'suite/a.transcript': 'N? [7]\nGot 7\n',
  'suite/b.transcript': 'N? [8]\nGot 8\n',
};

export async function gradeHandIns(
  handIns: HandIns,
  { suite = GOT_SUITE, flags = [], env = {} }: Course = {},
): Promise<GradedHandIns> {
  const cwd = folderWith(suite);
  for (const [name, files] of Object.entries(handIns)) writeTree(join(cwd, 'class', name), files);
  const { rows } = await grade({ cwd, env }, 'class', ...flags);
  const marks = rows.map(({ student, score, cause }) => [student, cause || (score && 'full')]);
  return {
    marks: Object.fromEntries(marks) as Record<string, string>,
    feedbackFor: (name) => read(cwd, 'out/feedback', `${name}.txt`),
  };
}

export async function expectFullMarks(handIns: HandIns, course?: Course): Promise<void> {
  const { marks } = await gradeHandIns(handIns, course);
  expect(marks).toEqual(Object.fromEntries(Object.keys(handIns).map((name) => [name, 'full'])));
}

/** As on macOS and Windows, where only our hook can tell that a program waits. */
export async function expectSeenToWait(files: FolderContents, ...flags: string[]): Promise<void> {
  const cwd = folderWith({ ...GOT_SUITE, ...files });
  const { cases } = await checkAsOnMac(cwd, 'suite', '--solution', '.', ...flags);
  expect(cases.map(({ status, waitsUnseen }) => waitsUnseen ?? status)).toEqual([
    'passed',
    'passed',
  ]);
}
