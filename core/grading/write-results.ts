import { closeSync, existsSync, openSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { saveFile } from '../support/save-file';
import { someOf } from '../support/words';
import { digest } from './cache/digest';
import { reviewCsv, type Review } from './decisions/review';
import { changesIn, keepIfEdited } from './earlier-scores';
import { feedbackFileNames, feedbackFor } from './feedback';
import { gradesCsv } from './grades-csv';
import { reportPage } from './html/page';
import type { Results } from './results';

interface Extras {
  review: Review;
  gradebook: { name: string; bytes: Buffer } | undefined;
  /** By name: the digest of each file of scores, as an earlier run wrote it. */
  digests: Record<string, string> | undefined;
  warn(message: string): void;
}

export function gradebookName(file: string): string {
  return `gradebook${extname(file) || '.csv'}`;
}

/** Writes all that an instructor gets. Returns the paths, and the digests for the next run. */
export function writeResultFiles(
  folder: string,
  results: Results,
  { review, gradebook, warn, ...earlier }: Extras,
): { paths: string[]; digests: Record<string, string> } {
  const digests = { ...earlier.digests };
  const names: string[] = [];
  const write = (name: string, content: string | Uint8Array): void => {
    saveFile(join(folder, name), content);
    names.push(name);
  };
  const writeScores = (name: string, bytes: Buffer): void => {
    keepIfEdited(join(folder, name), digests[name]).forEach(warn);
    write(name, bytes);
    digests[name] = digest([bytes]);
  };

  const csv = gradesCsv(results.cases, results.grades);
  changesIn(join(folder, 'grades.csv'), csv).forEach(warn);
  writeScores('grades.csv', Buffer.from(csv));
  if (gradebook) writeScores(gradebook.name, gradebook.bytes);
  write('review.csv', reviewCsv(results, review.table));
  writeInPieces(join(folder, 'report.html'), reportPage(results));
  names.push('report.html', 'feedback/');
  const { files, zip } = writeFeedback(folder, results);
  if (zip) write('feedback.zip', zip);

  leftovers(folder, new Set([...names, ...files])).forEach(warn);
  return { paths: names.map((name) => join(folder, name)), digests };
}

/** Returns the files, and a zip of those that the LMS can take. */
function writeFeedback(
  folder: string,
  { cases, grades, gradedOf }: Results,
): { files: string[]; zip?: Uint8Array } {
  const files = feedbackFileNames(grades).map((name) => join('feedback', name));
  const forUpload: Record<string, Uint8Array> = {};
  grades.forEach((grade, row) => {
    const text = strToU8(feedbackFor(cases, grade, gradedOf(grade)));
    saveFile(join(folder, files[row] as string), text);
    const path = grade.feedbackPath;
    if (path) forUpload[path] = path.endsWith('.zip') ? zipSync({ 'feedback.txt': text }) : text;
  });
  return { files, ...(Object.keys(forUpload).length > 0 && { zip: zipSync(forUpload) }) };
}

/** Warns of the files that could be taken for ours, or for decisions that count. */
function leftovers(folder: string, current: ReadonlySet<string>): string[] {
  const [top, feedback] = [readdirSync(folder), join(folder, 'feedback')];
  const stale = [
    ...top.filter((name) => /^(gradebook\.\w+|feedback\.zip)$/.test(name)),
    ...(existsSync(feedback) ? readdirSync(feedback) : []).map((name) => join('feedback', name)),
  ].flatMap((name) => (current.has(name) ? [] : join(folder, name)));
  const unread = top.filter(
    (name) => /^(overrides?|review)\./i.test(name) && !/^(overrides|review)\.csv$/.test(name),
  );
  return [
    ...(stale[0] ? [`Not from this run, and left as they are: ${someOf(stale, 10)}`] : []),
    ...unread.map(
      (name) =>
        `${join(folder, name)} is not read. Decisions count only in review.csv and overrides.csv, saved as CSV.`,
    ),
  ];
}

function writeInPieces(file: string, pieces: Iterable<string>): void {
  const draft = openSync(`${file}.part`, 'w');
  for (const piece of pieces) writeFileSync(draft, piece);
  closeSync(draft);
  renameSync(`${file}.part`, file);
}
