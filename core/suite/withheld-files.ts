// Which files under `files` and `provide` would give a hidden case away.
import { realpathSync } from 'node:fs';
import { basename, dirname, parse, resolve, sep } from 'node:path';
import { isVisible, type Golden, type ListedFile } from '../judge/golden';
import { pathsIn } from './attachments';

/** With an editor's copy of one, such as `a.transcript~`. */
const SUITE_FILE = /\.transcript\b|^goldenrun\.json\b/i;
const PAIR_ENDING = /\.(in|out|ans)$/;

/** How surely a golden uses a file. A visible case keeps a file unless a hidden one has a better claim. */
const CLAIM = { none: 0, inFolder: 1, listed: 2, named: 3 };

export interface Withheld {
  /** The paths of goldens and settings, which no case gets. */
  ofSuite: Set<string>;
  /** The paths of data that only hidden goldens name, which no visible case gets. */
  ofHidden: Set<string>;
}

export function withheldFiles(goldens: readonly Golden[]): Withheld {
  const visible = goldens.filter(isVisible);
  const hidden = goldens.filter((golden) => !isVisible(golden));
  const ofSuite = pathsOf(filesOfSuite(goldens));
  // Provided code is built in whether or not a golden names it, unless the whole suite was listed.
  const needed = pathsOf(
    visible.flatMap(({ attached }) => attached.provide.filter((file) => file.listedAs !== 'suite')),
  );
  const offered = filesOf(visible).filter(({ path }) => !ofSuite.has(path) && !needed.has(path));
  const isAnyAtRisk = offered.length > 0 && hidden.length > 0;
  return { ofSuite, ofHidden: pathsOf(isAnyAtRisk ? filesOfHidden(offered, visible, hidden) : []) };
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

function filesOfHidden(
  offered: readonly ListedFile[],
  visible: readonly Golden[],
  hidden: readonly Golden[],
): ListedFile[] {
  const shownWords = wordsOf(visible.flatMap((golden) => [...typedIn(golden), golden.output]));
  const hiddenWords = wordsOf(hidden.flatMap(typedIn));
  // If a visible case types `forest` for levels/forest.txt, a hidden `cave` means levels/cave.txt.
  const shownLines = new Set(visible.flatMap(typedIn));
  const endingsAdded = new Set(
    offered.flatMap(({ path }) => (shownLines.has(parse(path).name) ? parse(path).ext : [])),
  );
  const isNamed = ({ name, path }: ListedFile, words: ReadonlySet<string>): boolean =>
    words.has(basename(name).toLowerCase()) ||
    (endingsAdded.has(parse(path).ext) && words.has(parse(name).name.toLowerCase()));

  const shownClaims = claimsOf(visible);
  const hiddenClaims = claimsOf(hidden);
  const shownFolders = foldersOf(visible);
  const hiddenFolders = foldersOf(hidden).filter(
    (folder) => !shownFolders.some((shown) => shown.startsWith(folder)),
  );
  for (const { path } of offered) {
    const liesWithHidden = hiddenFolders.some((folder) => path.startsWith(folder));
    if (liesWithHidden && !hiddenClaims.has(path)) hiddenClaims.set(path, CLAIM.inFolder);
  }
  return offered.filter((file) => {
    const shown = isNamed(file, shownWords) ? CLAIM.named : shownClaims.get(file.path);
    const secret = isNamed(file, hiddenWords) ? CLAIM.named : hiddenClaims.get(file.path);
    return (secret ?? CLAIM.none) > (shown ?? CLAIM.none);
  });
}

/** What the programs of these goldens are given. Most goldens share their lists. */
function filesOf(goldens: readonly Golden[]): ListedFile[] {
  return [...new Set(goldens.flatMap(({ attached }) => [attached.files, attached.provide]))].flat();
}

function pathsOf(files: readonly ListedFile[]): Set<string> {
  return new Set(files.map(({ path }) => path));
}

function foldersOf(goldens: readonly Golden[]): string[] {
  return [...new Set(goldens.map(({ file }) => resolve(dirname(file)) + sep))];
}

function typedIn({ inputs, meta }: Golden): string[] {
  return [...inputs.map(({ text }) => text.trim()), ...(meta.args ?? [])];
}

/** All that may be a file's name: `open data/a.txt.` gives `a.txt`, and `data/my list.txt` gives `my list.txt`. */
function wordsOf(texts: readonly string[]): Set<string> {
  const words = new Set<string>();
  for (const text of new Set(texts.map((each) => each.toLowerCase()))) {
    for (const [word] of text.matchAll(/[\p{L}\p{N}_-]+(\.[\p{L}\p{N}_-]+)*/gu)) words.add(word);
    for (const phrase of text.split(/[\n"'/\\]|: /)) words.add(phrase.trim());
  }
  return words;
}

/** By path, the best claim that the settings of these goldens make. */
function claimsOf(goldens: readonly Golden[]): Map<string, number> {
  const claims = new Map<string, number>();
  const claim = (path: string, strength: number): void => {
    claims.set(path, Math.max(strength, claims.get(path) ?? CLAIM.none));
  };
  for (const { path, listedAs } of filesOf(goldens)) {
    if (listedAs !== 'suite') claim(path, listedAs === 'folder' ? CLAIM.inFolder : CLAIM.listed);
  }
  for (const golden of goldens) {
    for (const { path } of golden.attached.writes) claim(path, CLAIM.listed);
    // A visible golden's own front matter is the instructor's last word.
    const own = isVisible(golden) ? pathsIn(golden.meta.files ?? [], golden.file) : [];
    for (const path of own) claim(path, CLAIM.named);
  }
  return claims;
}
