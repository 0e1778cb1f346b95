import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import type { Case } from '../judge/case';
import { isVisible, type ListedFile } from '../judge/golden';
import { peerFinder } from '../judge/peers';
import { filesOfReference } from '../languages/javascript/reference';
import { looksLikeProgram } from '../languages/solution';
import { leadsOutside } from '../support/files';
import { UsageError } from '../support/usage-error';

/** All that the students' file and the page may hold of these cases, which come from `findGoldensForStudents`. */
export function casesForStudents(cases: readonly Case[]): Case[] {
  const shown = removeModels(cases.filter(isVisible), modelsOf(cases));
  if (shown.length === 0)
    throw new UsageError('The suite has no visible case to give to students.');
  const peersOf = peerFinder(shown.map(({ golden }) => golden));
  return shown.map((testCase) => ({ ...testCase, peers: () => peersOf(testCase.golden) }));
}

export function casesForAutograder(cases: readonly Case[]): Case[] {
  return removeModels(cases, modelsOf(cases));
}

function modelsOf(cases: readonly Case[]): string[] {
  const models = new Set(cases.flatMap(({ settings }) => settings.model ?? []));
  return [...models].filter(existsSync).map((model) => realpathSync(model));
}

/** A model in a listed folder comes along unasked, and is left out. One that is listed itself is refused. */
function removeModels(cases: readonly Case[], models: readonly string[]): Case[] {
  function refuseModel(file: string): void {
    if (isOfModel(file, models))
      throw new UsageError(
        `The export would hold ${relative('.', file)}, which is of the model answer. If students need it, keep it apart from the model.`,
      );
  }
  function keepOthers(files: readonly ListedFile[]): ListedFile[] {
    for (const { path, listedAs } of files) if (listedAs === 'file') refuseModel(path);
    return files.filter(({ path }) => !isOfModel(path, models));
  }

  const references = new Set(
    cases.flatMap(({ reference }) => (reference?.isBundled === false ? reference.file : [])),
  );
  if (models.length > 0) [...references].flatMap(filesOfReference).forEach(refuseModel);

  return cases.map((testCase) => {
    const { golden } = testCase;
    const { files, writes, provide } = golden.attached;
    return {
      ...testCase,
      settings: withoutModel(testCase.settings),
      golden: {
        ...golden,
        settings: withoutModel(golden.settings),
        attached: {
          files: keepOthers(files),
          writes: keepOthers(writes),
          provide: keepOthers(provide),
        },
      },
    };
  });
}

function withoutModel<Keys extends { model?: string }>(settings: Keys): Keys {
  const copy = { ...settings };
  delete copy.model;
  return copy;
}

/** The model's file, or a program in the model's folder. Its data files may be the cases' too. */
function isOfModel(file: string, models: readonly string[]): boolean {
  return models.some((model) => {
    const path = relative(model, realpathSync(file));
    return path === '' || (!leadsOutside(path) && looksLikeProgram(path));
  });
}
