import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { pathFrom } from '../support/files';
import { suggest } from '../support/suggest';
import { UsageError } from '../support/usage-error';
import { naturalOrder } from '../support/words';
import { readPair, readTranscript, goldenId } from './golden';
import type { Golden } from '../judge/golden';
import { decideVisibility } from './hiding';
import { holdsNoCases, packageAround } from './problem-package';
import { SettingsReader } from './settings-reader';
import { refuseUnfilled } from './unfilled';

const TRANSCRIPT = /\.transcript$/i;
const INPUT = /\.in$/i;
const ANSWER = /\.(out|ans)$/i;

/** The goldens of each suite: a file, a folder, or a name under `bundledRoot`. None means all of those. */
export function findGoldens(suites: readonly string[], bundledRoot: string): Golden[] {
  const goldens = findEvenUnfilled(suites, bundledRoot);
  refuseUnfilled(goldens, goldensBeside);
  return goldens;
}

/** For `update`, which fills in the cases that hold only typed lines. */
export function findEvenUnfilled(suites: readonly string[], bundledRoot: string): Golden[] {
  const bundled = existsSync(bundledRoot) ? readdirSync(bundledRoot).sort() : [];
  const reader = new SettingsReader();
  const goldens = new Map<string, Golden>();

  for (const suite of suites.length > 0 ? suites : bundled) {
    // A student's own folder may well be named after the program.
    let root = suite;
    let files = suites.length > 0 ? caseFiles(root) : [];
    const isBundled = files.length === 0 && bundled.includes(suite.split(/[\\/]/)[0] ?? '');
    if (isBundled) {
      root = join(bundledRoot, suite);
      files = caseFiles(root);
    }
    if (files.length === 0) throw noGoldens(suite, bundled);

    const folder = files[0] === root ? dirname(resolve(root)) : resolve(root);
    // A package's data/secret is hidden even where that folder alone is given as the suite.
    const top = packageAround(folder) ?? folder;
    for (const golden of readGoldens(files, reader)) {
      const absolute = resolve(golden.file);
      goldens.set(absolute, {
        ...golden,
        ...decideVisibility(golden, stemFrom(top, absolute)),
        name: stemFrom(dirname(folder), absolute),
        label: isBundled ? pathFrom(bundledRoot, absolute) : golden.file,
      });
    }
  }
  return [...goldens.values()];
}

/** The goldens that stand in the same folder as this one, itself included. */
export function goldensBeside({ file, name }: Golden): Golden[] {
  const reader = new SettingsReader();
  const inSuite = name.split('/').slice(1, -1);
  return caseFiles(dirname(file), false).flatMap((path) => {
    try {
      return readGoldens([path], reader)
        .filter(({ lacksAnswerFile }) => !lacksAnswerFile)
        .map((golden) => ({
          ...golden,
          ...decideVisibility(golden, posix.join(...inSuite, stemFrom(dirname(file), path))),
          name: path,
          label: path,
        }));
    } catch (error) {
      // It was not asked for, so its faults stop nothing.
      if (error instanceof UsageError) return [];
      throw error;
    }
  });
}

/** `lab/more/a` for /course/lab/more/a.transcript, from /course. */
function stemFrom(folder: string, file: string): string {
  return pathFrom(folder, file).replace(/\.[^./]+$/, '');
}

function readGoldens(paths: string[], reader: SettingsReader): Omit<Golden, 'name' | 'label'>[] {
  const found = paths.map((path) => {
    const transcript = TRANSCRIPT.test(path) ? readTranscript(path) : undefined;
    return { path, transcript, terms: reader.forCase(path, transcript) };
  });
  // A data file may be named words.in, and an expected file report.out.
  const listed = [...new Set(found.flatMap(({ terms }) => Object.values(terms.attached)))].flat();
  const attached = new Set(listed.map(({ path }) => path));
  const named = new Set(listed.flatMap(({ path, listedAs }) => (listedAs === 'suite' ? [] : path)));
  function isData(path: string): boolean {
    if (named.has(path)) return true;
    if (!attached.has(path)) return false;
    // A list that takes the suite's whole folder leaves its pairs cases.
    const answerFile = INPUT.test(path) ? answerFileOf(path) : undefined;
    return answerFile === undefined || named.has(answerFile);
  }
  return found.flatMap(({ path, transcript, terms }) => {
    if (transcript)
      return {
        ...transcript,
        ...terms,
        file: path,
        id: goldenId(path),
        answers: transcript.meta.answers,
      };
    if (isData(resolve(path))) return [];
    const inputFile = INPUT.test(path) ? path : sibling(path, 'in');
    const answerFile = answerFileOf(inputFile);
    const file = answerFile ?? sibling(inputFile, 'out');
    return {
      ...readPair(inputFile, answerFile),
      ...terms,
      file,
      id: goldenId(file),
      inputFile,
      lacksAnswerFile: !answerFile,
    };
  });
}

/** Where both exist, as in contest tools, .ans is the answer and .out is what some program printed. */
function answerFileOf(inputFile: string): string | undefined {
  return [sibling(inputFile, 'ans'), sibling(inputFile, 'out')].find(existsSync);
}

/** The same stem with another extension, in capitals if its own is. */
function sibling(file: string, extension: string): string {
  return file.replace(/\w+$/, (own) =>
    own === own.toUpperCase() ? extension.toUpperCase() : extension,
  );
}

function caseFiles(path: string, isDeep = true): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return [];
  if (!stats.isDirectory())
    return [TRANSCRIPT, INPUT, ANSWER].some((kind) => kind.test(path)) ? [path] : [];
  const entries = readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && !['node_modules', '__MACOSX'].includes(name))
    .sort((a, b) => naturalOrder(a.name, b.name));
  // Beside other pairs, an answer with no input is a slip to report. `a.out` is a compiler's.
  const hasPairs = entries.some(({ name }) => INPUT.test(name));
  const isCase = (name: string): boolean =>
    TRANSCRIPT.test(name) ||
    INPUT.test(name) ||
    (hasPairs && ANSWER.test(name) && name !== 'a.out');
  return entries.flatMap((entry) => {
    const child = join(path, entry.name);
    if (entry.isDirectory())
      return isDeep && !holdsNoCases(resolve(path), entry.name) ? caseFiles(child) : [];
    const isPaired = ANSWER.test(child) && existsSync(sibling(child, 'in'));
    return isCase(entry.name) && !isPaired ? [child] : [];
  });
}

function noGoldens(suite: string, bundled: readonly string[]): UsageError {
  if (!existsSync(suite)) {
    const fix = suggest(basename(suite), bundled);
    return new UsageError(`There is no file, folder or bundled suite "${suite}". ${fix}`);
  }
  return new UsageError(
    statSync(suite).isDirectory()
      ? `${suite} holds no transcript. A suite is NAME.transcript files, or NAME.in with NAME.out. If it holds your program, write --solution before it.`
      : `${suite} is not a NAME.transcript file. If it is your program, write --solution before it.`,
  );
}
