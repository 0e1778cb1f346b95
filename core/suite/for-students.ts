import { relative } from 'node:path';
import { isVisible, type Golden, type ListedFile } from '../judge/golden';
import { someOf } from '../support/words';
import { findGoldens } from './find-goldens';
import { hiddenByNameNotices } from './hiding';
import { refuseUnreadHiding } from './unread-hiding';
import { withheldFiles, type Withheld } from './withheld-files';

/**
 * The goldens for `grade` and the exports, whose results students see. No visible case has a file
 * that would give a hidden one away, and the `warnings` say what is hidden unasked.
 */
export function findGoldensForStudents(suites: readonly string[], bundledRoot: string): Golden[] {
  const goldens = findGoldens(suites, bundledRoot);
  const unread = refuseUnreadHiding(goldens);
  const withheld = withheldFiles(goldens);
  const notices = [...unread, ...hiddenByNameNotices(goldens), ...withheldNotices(withheld)];
  return goldens.map((golden) => {
    const isGiven = ({ path }: ListedFile): boolean =>
      !withheld.ofSuite.has(path) && !(isVisible(golden) && withheld.ofHidden.has(path));
    const { files, writes, provide } = golden.attached;
    return {
      ...golden,
      attached: { files: files.filter(isGiven), writes, provide: provide.filter(isGiven) },
      warnings: [...golden.warnings, ...notices],
    };
  });
}

function withheldNotices({ ofSuite, ofHidden }: Withheld): string[] {
  const namesOf = (paths: ReadonlySet<string>): string[] =>
    [...paths].map((path) => relative('.', path));
  const notices: string[] = [];
  if (ofSuite.size > 0)
    notices.push(
      `Kept from every case, as the suite's own files: ${someOf(namesOf(ofSuite), 10)}.`,
    );
  if (ofHidden.size > 0)
    notices.push(
      `Kept from the visible cases, since only hidden goldens name them: ${someOf(namesOf(ofHidden), 10)}. If a visible case needs one, list it under "files" in its own front matter.`,
    );
  return notices;
}
