import { zipSync } from 'fflate';
import { reviewCsv, type Review } from './decisions/review';
import { feedbackFileNames, feedbackFor } from './feedback';
import type { Content } from './folder/draft';
import { gradesCsv } from './grades-csv';
import { reportPage } from './html/page';
import type { Results } from './results';

/** So that the same texts make the same zip. */
const ZIP_OPTIONS = { mtime: '2000-01-02' };

/** All that an instructor gets, one file at a time, each with its path in the results folder. */
export function* resultFiles(
  results: Results,
  review: Review,
  gradebook: { name: string; bytes: Buffer } | undefined,
): Generator<[string, Content]> {
  const { cases, grades, gradedOf } = results;
  yield ['grades.csv', Buffer.from(gradesCsv(cases, grades))];
  if (gradebook) yield [gradebook.name, gradebook.bytes];
  yield ['review.csv', Buffer.from(reviewCsv(results, review))];
  yield ['report.html', reportPage(results)];

  const names = feedbackFileNames(grades);
  const forUpload: Record<string, Uint8Array> = {};
  for (const [row, grade] of grades.entries()) {
    const text = Buffer.from(feedbackFor(cases, grade, gradedOf(grade)));
    yield [`feedback/${names[row]}`, text];
    const path = grade.feedbackPath;
    if (!path) continue;
    forUpload[path] = path.endsWith('.zip') ? zipSync({ 'feedback.txt': text }, ZIP_OPTIONS) : text;
  }
  if (Object.keys(forUpload).length > 0) yield ['feedback.zip', zipSync(forUpload, ZIP_OPTIONS)];
}
