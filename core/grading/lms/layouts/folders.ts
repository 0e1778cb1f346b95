import { below, type Entry } from '../../../languages/files/entry';
import { languageOf } from '../../../languages/languages';
import { groupBy } from '../../../support/group-by';
import { UsageError } from '../../../support/usage-error';
import { isArchive } from '../../archives/unpack';
import type { Submission } from '../submission';
import { topOf, type Layout } from './layout';

/** A folder, a source file or an archive for each student, which bears the student's name. */
export const folders: Layout = {
  name: 'folders',
  title: 'a folder or file for each student',
  reads: (path) => path.includes('/') || languageOf(path) !== undefined || isArchive(path),
  submissions: (entries) =>
    [...groupBy(entries, topOf)].map(([top, own]) => submissionOf(top, own)),
};

/** GitHub Classroom clones `lab-1-submissions/lab-1-LOGIN/`. For that first folder, this gives `lab-1-`. */
export function classroomPrefix(classFolder: string): string | undefined {
  return /^(.+-)submissions$/.exec(classFolder)?.[1];
}

function submissionOf(top: string, own: Entry[]): Submission {
  // Some archivers write ? for each letter outside ASCII, and two students become one.
  if (/[?\uFFFD]/.test(top) && new Set(own.map(({ path }) => path)).size < own.length) {
    throw new UsageError(
      `Several students are named ${top} in the zip, since it has lost letters of their names. Zip it again with UTF-8 names, or give the folder.`,
    );
  }
  const name = top.replace(/\/$|(\.tar)?\.\w+$/i, '').normalize();
  const entries = top.endsWith('/') ? below(top, own) : own;
  return { key: `folders ${name}`, students: [{ name }], entries, notes: [] };
}
