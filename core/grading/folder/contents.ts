// What lies in a results folder, besides what this run writes.
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { extname, join, resolve } from 'node:path';
import { leadsOutside, pathFrom } from '../../support/files';
import { UsageError } from '../../support/usage-error';
import { someOf } from '../../support/words';
import { EARLIER } from './draft';

const DECISIONS = ['review.csv', 'overrides.csv'];
const RESULTS = /^(grades\.csv|gradebook\.\w+|report\.html|feedback(\.zip)?)$/;

export function gradebookName(exported: string): string {
  return `gradebook${extname(exported) || '.csv'}`;
}

export function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

export function validateOut(out: string, gradebook: string | undefined): void {
  if (statSync(out, { throwIfNoEntry: false })?.isDirectory() === false)
    throw new UsageError(`--out names a folder, but ${out} is a file.`);
  if (gradebook === undefined) return;
  const ours = ['grades.csv', 'review.csv', gradebookName(gradebook)];
  if (ours.some((name) => realPathOf(join(out, name)) === realPathOf(gradebook))) {
    throw new UsageError(
      `The results would overwrite ${gradebook}. Give a copy of it, from outside ${out}.`,
    );
  }
}

/**
 * What goes when another assignment comes: all but hidden files and this run's `inputs`. Of a folder
 * that holds the suite or that the instructor works in, as with `--out .`, only the results go.
 */
export function entriesToShelve(
  out: string,
  inputs: { goldens: readonly string[]; others: readonly string[] },
): string[] {
  const holds = (folder: string, path: string): boolean =>
    !leadsOutside(pathFrom(realPathOf(folder), realPathOf(path)));
  const isShared = ['.', ...inputs.goldens].some((path) => holds(out, path));
  return readdirSync(out).filter((name) => {
    if (RESULTS.test(name) || DECISIONS.includes(name)) return true;
    if (isShared || name === EARLIER || name.startsWith('.')) return false;
    return !inputs.others.some((path) => holds(join(out, name), path));
  });
}

/** Warns of each file that looks like decisions, such as `overrides (1).csv` or `review.xlsx`. */
export function unreadDecisions(out: string): string[] {
  const names = readdirSync(out);
  // Some systems open Review.csv for review.csv.
  const isRead = (name: string): boolean =>
    DECISIONS.includes(name) ||
    (DECISIONS.includes(name.toLowerCase()) &&
      !names.includes(name.toLowerCase()) &&
      existsSync(join(out, name.toLowerCase())));
  // A spreadsheet keeps a file such as ~$review.csv while it has one open.
  const looksLikeDecisions = /^(?![.~])(.*[^a-z])?(override|review)s?(?![a-z])/i;
  return names
    .filter((name) => looksLikeDecisions.test(name) && !isRead(name))
    .map(
      (name) =>
        `${join(out, name)} is not read. Decisions count only in review.csv and overrides.csv, saved as CSV.`,
    );
}

/** Warns of results that an earlier run wrote and this one did not. */
export function staleResults(out: string, written: readonly string[]): string[] {
  const feedback = existsSync(join(out, 'feedback')) ? readdirSync(join(out, 'feedback')) : [];
  const current = new Set(['feedback', ...written]);
  const stale = [
    ...readdirSync(out).filter((name) => RESULTS.test(name)),
    ...feedback.map((name) => `feedback/${name}`),
  ]
    .filter((path) => !current.has(path))
    .map((path) => join(out, path));
  return stale[0] ? [`Not from this run, and left as they are: ${someOf(stale, 10)}`] : [];
}
