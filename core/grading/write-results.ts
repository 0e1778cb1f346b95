import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Case } from '../check/cases';
import { saveFile } from '../support/save-file';
import { feedbackFileNames, feedbackFor } from './feedback';
import { scoreOf, type Grade } from './grade';
import type { Gradebook } from './lms/gradebook';
import { gradesCsv } from './grades-csv';
import { reportPage } from './html/page';

export interface Results {
  cases: readonly Case[];
  grades: readonly Grade[];
  ignored: readonly string[];
  gradebook: Gradebook | undefined;
}

/** Writes all that an instructor gets, and returns the paths, with those that only an earlier run wrote. */
export function writeResults(
  folder: string,
  { cases, grades, ignored, gradebook }: Results,
): { written: string[]; stale: string[] } {
  const write = (name: string, content: string | Buffer): string => {
    saveFile(join(folder, name), content);
    return join(folder, name);
  };
  const scores = new Map(
    grades.flatMap(({ student, outcomes }) =>
      outcomes ? [[student, scoreOf(cases, outcomes)] as const] : [],
    ),
  );
  const written = [
    write('grades.csv', gradesCsv(cases, grades)),
    ...(gradebook ? [write('gradebook.csv', gradebook.fill(scores))] : []),
    write('report.html', reportPage(cases, grades, ignored)),
  ];
  const names = feedbackFileNames(grades);
  names.forEach((name, row) =>
    write(join('feedback', name), feedbackFor(cases, grades[row] as Grade)),
  );
  const current = new Set(names);
  const stale = [
    ...(gradebook ? [] : ['gradebook.csv']),
    ...readdirSync(join(folder, 'feedback')).flatMap((name) =>
      current.has(name) ? [] : join('feedback', name),
    ),
  ];
  return {
    written: [...written, join(folder, 'feedback/')],
    stale: stale.map((name) => join(folder, name)).filter((path) => existsSync(path)),
  };
}
