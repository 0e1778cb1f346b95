import { realpathSync } from 'node:fs';
import { basename, relative } from 'node:path';
import type { Golden, ListedFile } from '../judge/golden';
import { someOf } from '../support/words';
import { filesOf, pathsOf, withoutFiles } from './attachments';
import { findGoldens } from './find-goldens';
import { hiddenByNameNotices } from './hiding';
import { refuseUnreadHiding } from './unread-hiding';

/** With an editor's copy of one, such as `a.transcript~`. */
const SUITE_FILE = /\.transcript\b|^goldenrun\.json\b/i;
const PAIR_ENDING = /\.(in|out|ans)$/;

/**
 * The goldens for `grade` and the exports, whose results students see. No case is given a golden
 * among its files, and the `warnings` say what is hidden unasked.
 */
export function findGoldensForStudents(suites: readonly string[], bundledRoot: string): Golden[] {
  const goldens = findGoldens(suites, bundledRoot);
  const notices = [...refuseUnreadHiding(goldens), ...hiddenByNameNotices(goldens)];
  const withheld = pathsOf(filesOfSuite(goldens));
  if (withheld.size > 0) {
    const names = [...withheld].map((path) => relative('.', path));
    notices.push(`Kept from every case, as the suite's own files: ${someOf(names, 10)}.`);
  }
  return goldens.map((golden) => ({
    ...withoutFiles(golden, withheld),
    warnings: [...golden.warnings, ...notices],
  }));
}

function filesOfSuite(goldens: readonly Golden[]): ListedFile[] {
  const files = filesOf(goldens);
  if (files.length === 0) return [];
  const own = new Set(
    goldens.flatMap(({ file, inputFile = file }) => [realpathSync(file), realpathSync(inputFile)]),
  );
  const paths = pathsOf(files);
  // The suite's folder may hold pairs that were not asked for, and Git has a copy of every golden.
  const isPair = (path: string): boolean =>
    ['.out', '.ans'].some((ending) => paths.has(path.replace(PAIR_ENDING, ending))) &&
    paths.has(path.replace(PAIR_ENDING, '.in'));
  return files.filter(
    ({ name, path, listedAs }) =>
      own.has(realpathSync(path)) ||
      SUITE_FILE.test(basename(path)) ||
      (listedAs === 'suite' &&
        (name.includes('/.git/') || (PAIR_ENDING.test(path) && isPair(path)))),
  );
}
