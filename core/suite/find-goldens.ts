import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { pathFrom } from '../support/files';
import { suggest } from '../support/suggest';
import { UsageError } from '../support/usage-error';
import { naturalOrder } from '../support/words';
import { readPair, readTranscript, goldenId } from './golden';
import type { Golden } from '../judge/golden';
import { SettingsReader } from './settings-reader';
import { refuseUnfilled } from './unfilled';

const [TRANSCRIPT, INPUT, ANSWER] = [/\.transcript$/i, /\.in$/i, /\.(out|ans)$/i];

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
    if (isBundled) files = caseFiles((root = join(bundledRoot, suite)));
    if (files.length === 0) throw noGoldens(suite, bundled);

    const top = dirname(files[0] === root ? dirname(resolve(root)) : resolve(root));
    for (const golden of readGoldens(files, reader)) {
      const absolute = resolve(golden.file);
      goldens.set(absolute, {
        ...golden,
        name: pathFrom(top, absolute).replace(/\.[^./]+$/, ''),
        label: isBundled ? pathFrom(bundledRoot, absolute) : golden.file,
      });
    }
  }
  return [...goldens.values()];
}

/** The goldens that stand in the same folder as this one, itself included. */
export function goldensBeside({ file }: Golden): Golden[] {
  const reader = new SettingsReader();
  return caseFiles(dirname(file), false).flatMap((path) => {
    try {
      return readGoldens([path], reader)
        .filter(({ lacksAnswerFile }) => !lacksAnswerFile)
        .map((golden) => ({ ...golden, name: path, label: path }));
    } catch (error) {
      // It was not asked for, so its faults stop nothing.
      if (error instanceof UsageError) return [];
      throw error;
    }
  });
}

function readGoldens(paths: string[], reader: SettingsReader): Omit<Golden, 'name' | 'label'>[] {
  const found = paths.map((path) => {
    const transcript = TRANSCRIPT.test(path) ? readTranscript(path) : undefined;
    return { path, transcript, terms: reader.forCase(path, transcript) };
  });
  // A data file may be named words.in, and an expected file report.out.
  const attached = new Set(
    found.flatMap(({ terms }) => Object.values(terms.attached).flat()).map(({ path }) => path),
  );
  return found.flatMap(({ path, transcript, terms }) => {
    if (transcript)
      return {
        ...transcript,
        ...terms,
        file: path,
        id: goldenId(path),
        answers: transcript.meta.answers,
      };
    if (attached.has(resolve(path))) return [];
    const inputFile = INPUT.test(path) ? path : sibling(path, 'in');
    // Where both exist, as in contest tools, .ans is the answer and .out is what some program printed.
    const found = [sibling(inputFile, 'ans'), sibling(inputFile, 'out')].find(existsSync);
    const file = found ?? sibling(inputFile, 'out');
    return {
      ...readPair(inputFile, found),
      ...terms,
      file,
      id: goldenId(file),
      inputFile,
      lacksAnswerFile: !found,
    };
  });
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
    if (entry.isDirectory()) return isDeep ? caseFiles(child) : [];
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
