import { dirname, join, resolve } from 'node:path';
import { blankCase } from '../../core/check/cases';
import type { Case, LoadedProgram } from '../../core/judge/case';
import type { Settings } from '../../core/judge/transcript/settings';
import { SettingsReader, type Terms } from '../../core/suite/settings-reader';
import { BUNDLED_SUITES } from '../paths';

/** The case from which a reference's dialogues are invented where no suite is given. */
export function blankCaseOf(
  reference: LoadedProgram,
  save: string | undefined,
  flags: Settings = {},
): Case {
  const terms = termsNear(reference, save);
  // A reference writes no files.
  const attached = { ...terms.attached, writes: [] };
  const file = join(save ?? '.', reference.program.name);
  const meta = { program: reference.program.name };
  return { ...blankCase(file, meta, { ...terms, attached }, flags), reference };
}

/** Each folder's goldenrun.json wins over those after it. */
function termsNear(reference: LoadedProgram, save: string | undefined): Terms {
  const folders = reference.isBundled
    ? [save, '.', join(BUNDLED_SUITES, reference.program.name)]
    : [save, dirname(reference.file), '.'];
  const reader = new SettingsReader();
  const terms = folders.flatMap((folder) =>
    folder === undefined ? [] : reader.forFolder(resolve(folder)),
  );
  return terms.reduceRight((outer, inner) => ({
    ...inner,
    settings: { ...outer.settings, ...inner.settings },
    attached:
      inner.attached.provide.length + inner.attached.files.length > 0
        ? inner.attached
        : outer.attached,
  }));
}
