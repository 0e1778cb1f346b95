import { basename, dirname, parse, resolve, sep } from 'node:path';
import { isVisible, type Golden, type ListedFile } from '../judge/golden';
import { filesOf, pathsIn, pathsOf } from './attachments';

/** How surely a golden uses a file. A visible case keeps a file unless a hidden one has a better claim. */
const CLAIM = { none: 0, inFolder: 1, listed: 2, named: 3 };

export interface HiddenData {
  path: string;
  /**
   * Whether the goldens show that the visible cases do without it. Otherwise every program may
   * open it by a fixed name, which a hidden golden only happens to type.
   */
  isSure: boolean;
}

/** The files that visible cases are given, although only hidden goldens name them. */
export function findHiddenData(goldens: readonly Golden[]): HiddenData[] {
  const visible = goldens.filter(isVisible);
  const hidden = goldens.filter((golden) => !isVisible(golden));
  // Provided code is built in whether or not a golden names it, unless the whole suite was listed.
  const needed = pathsOf(
    visible.flatMap(({ attached }) => attached.provide.filter((file) => file.listedAs !== 'suite')),
  );
  const offered = filesOf(visible).filter(({ path }) => !needed.has(path));
  if (offered.length === 0 || hidden.length === 0) return [];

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
  const typedWords = wordsOf([...shownLines]);
  const opensWhatIsTyped = offered.some((file) => isNamed(file, typedWords));
  return offered.flatMap((file) => {
    const { path } = file;
    const shown = isNamed(file, shownWords) ? CLAIM.named : shownClaims.get(path);
    const secret = isNamed(file, hiddenWords) ? CLAIM.named : hiddenClaims.get(path);
    if ((secret ?? CLAIM.none) <= (shown ?? CLAIM.none)) return [];
    const isListedForHiddenOnly = shown === undefined && hiddenClaims.has(path);
    return { path, isSure: opensWhatIsTyped || isListedForHiddenOnly };
  });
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
