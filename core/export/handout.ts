import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import type { Case } from '../judge/case';
import { isVisible, type ListedFile } from '../judge/golden';
import { peerFinder } from '../judge/peers';
import { filesOfReference } from '../languages/javascript/reference';
import { looksLikeProgram } from '../languages/solution';
import { withoutFiles } from '../suite/attachments';
import { findHiddenData, type HiddenData } from '../suite/hidden-data';
import { leadsOutside } from '../support/files';
import { UsageError } from '../support/usage-error';
import { someOf } from '../support/words';

type Warn = (message: string) => void;

/** All that the students' file and the page may hold of these cases, which come from `findGoldensForStudents`. */
export function casesForStudents(cases: readonly Case[], warn?: Warn): Case[] {
  const hiddenData = findHiddenData(cases.map(({ golden }) => golden));
  const visible = removeHiddenData(cases, hiddenData, warn).filter(isVisible);
  if (visible.length === 0)
    throw new UsageError('The suite has no visible case to give to students.');
  const shown = removeModels(visible, modelsOf(cases));
  const peersOf = peerFinder(shown.map(({ golden }) => golden));
  return shown.map((testCase) => ({ ...testCase, peers: () => peersOf(testCase.golden) }));
}

/** A program could print a hidden case's data in a visible one. But this gives scores, so no file goes on a guess. */
export function casesForAutograder(cases: readonly Case[], warn?: Warn): Case[] {
  const hiddenData = findHiddenData(cases.map(({ golden }) => golden)).filter(
    ({ isSure }) => isSure,
  );
  return removeModels(removeHiddenData(cases, hiddenData, warn), modelsOf(cases));
}

function removeHiddenData(
  cases: readonly Case[],
  data: readonly HiddenData[],
  warn?: Warn,
): Case[] {
  const paths = new Set(data.map(({ path }) => path));
  if (paths.size > 0) {
    const names = [...paths].map((path) => relative('.', path));
    warn?.(
      `Kept from the visible cases, since only hidden goldens name them: ${someOf(names, 10)}. If a visible case needs one, right programs fail it: list the file under "files" in that case's front matter, and export again.`,
    );
  }
  return cases.map((testCase) =>
    isVisible(testCase) ? { ...testCase, golden: withoutFiles(testCase.golden, paths) } : testCase,
  );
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
