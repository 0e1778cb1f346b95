// Which files under `files` would give a hidden case away.
import { basename, parse, resolve } from 'node:path';
import { isVisible, type Golden, type ListedFile } from '../judge/golden';
import { pathsIn } from './attachments';
import { SETTINGS_FILE } from './settings-file';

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
  const goldenFiles = new Set(
    goldens.flatMap(({ file, inputFile = file }) => [resolve(file), resolve(inputFile)]),
  );
  const ofSuite = new Set(
    filesOf(goldens)
      .map(({ path }) => path)
      .filter(
        (path) =>
          goldenFiles.has(path) || /\.transcript$/i.test(path) || basename(path) === SETTINGS_FILE,
      ),
  );

  const offered = filesOf(visible).filter(({ path }) => !ofSuite.has(path));
  if (offered.length === 0 || hidden.length === 0) return { ofSuite, ofHidden: new Set() };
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
  const ofHidden = offered.filter((file) => {
    const shown = isNamed(file, shownWords) ? CLAIM.named : shownClaims.get(file.path);
    const secret = isNamed(file, hiddenWords) ? CLAIM.named : hiddenClaims.get(file.path);
    return (secret ?? CLAIM.none) > (shown ?? CLAIM.none);
  });
  return { ofSuite, ofHidden: new Set(ofHidden.map(({ path }) => path)) };
}

function filesOf(goldens: readonly Golden[]): ListedFile[] {
  return [...new Set(goldens.map(({ attached }) => attached.files))].flat();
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
  for (const golden of goldens) {
    const { files, writes, provide } = golden.attached;
    // A visible golden's own front matter is the instructor's last word.
    const own = isVisible(golden) ? pathsIn(golden.meta.files ?? [], golden.file) : [];
    for (const path of own) claim(path, CLAIM.named);
    for (const { path } of [...writes, ...provide]) claim(path, CLAIM.listed);
    for (const { path, listedAs } of files) {
      if (listedAs !== 'suite') claim(path, listedAs === 'folder' ? CLAIM.inFolder : CLAIM.listed);
    }
  }
  return claims;
}
