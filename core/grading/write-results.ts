import { closeSync, existsSync, openSync, readdirSync, renameSync, writeSync } from 'node:fs';
import { extname, join } from 'node:path';
import { zipSync } from 'fflate';
import type { Case } from '../check/cases';
import { saveFile } from '../support/save-file';
import { feedbackFileNames, feedbackFor } from './feedback';
import { scoreOf, type Grade } from './grade';
import type { GradedSolution } from './grade-solution';
import { gradesCsv } from './grades-csv';
import { reportPage } from './html/page';
import { keepIfDropping } from './late-hand-ins';
import type { Gradebook } from './lms/gradebook';

export interface Results {
  cases: readonly Case[];
  grades: readonly Grade[];
  /** Reads one submission's details, which would not all fit in memory. */
  gradedOf(key: string): GradedSolution | undefined;
  ignored: readonly string[];
  gradebook?: (Gradebook & { file: string }) | undefined;
}

export function gradebookName(file: string): string {
  return `gradebook${extname(file) || '.csv'}`;
}

/** Writes all that an instructor gets. Returns the paths, and what they should know of earlier files. */
export function writeResults(
  folder: string,
  results: Results,
): { written: string[]; stale: string[]; dropped?: string | undefined } {
  const { cases, grades, gradedOf, gradebook } = results;
  const written: string[] = [];
  const write = (name: string, content: string | Uint8Array): void => {
    saveFile(join(folder, name), content);
    written.push(name);
  };

  const csv = gradesCsv(cases, grades);
  const dropped = keepIfDropping(folder, csv);
  write('grades.csv', csv);
  const scores = grades.flatMap(({ student, marks }) =>
    marks ? [[student, scoreOf(cases, marks)] as const] : [],
  );
  if (gradebook) write(gradebookName(gradebook.file), gradebook.fill(new Map(scores)));
  writeInPieces(join(folder, 'report.html'), reportPage(results));
  written.push('report.html', 'feedback/');

  const names = feedbackFileNames(grades);
  const forUpload: Record<string, Uint8Array> = {};
  grades.forEach((grade, row) => {
    const text = feedbackFor(cases, grade, gradedOf(grade.key));
    saveFile(join(folder, 'feedback', names[row] as string), text);
    if (grade.feedbackPath) forUpload[grade.feedbackPath] = new TextEncoder().encode(text);
  });
  if (Object.keys(forUpload).length > 0) write('feedback.zip', zipSync(forUpload));

  const current = new Set([...written, ...names.map((name) => join('feedback', name))]);
  const stale = [
    ...readdirSync(folder).filter((name) => /^(gradebook\.\w+|feedback\.zip)$/.test(name)),
    ...(existsSync(join(folder, 'feedback')) ? readdirSync(join(folder, 'feedback')) : []).map(
      (name) => join('feedback', name),
    ),
  ].filter((name) => !current.has(name));
  const inFolder = (name: string): string => join(folder, name);
  return { written: written.map(inFolder), stale: stale.map(inFolder), dropped };
}

function writeInPieces(file: string, pieces: Iterable<string>): void {
  const draft = openSync(`${file}.part`, 'w');
  for (const piece of pieces) writeSync(draft, piece);
  closeSync(draft);
  renameSync(`${file}.part`, file);
}
