import { dirname, join, resolve } from 'node:path';
import type { LoadedProgram } from '../../core/judge/case';
import { SettingsReader, type Terms } from '../../core/suite/settings-reader';
import { BUNDLED_SUITES } from '../paths';

/** The settings for a reference's dialogues. Each folder's goldenrun.json wins over those after it. */
export function termsNear(reference: LoadedProgram, save: string | undefined): Terms {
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
