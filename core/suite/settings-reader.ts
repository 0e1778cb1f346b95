import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { leadsOutside } from '../support/files';
import { readText } from '../support/text-file';
import type { FrontMatter, Transcript } from '../judge/transcript/transcript';
import { attach, errorAt, type Origin } from './attachments';
import { ATTACHMENT_KEYS } from '../judge/expected';
import type { Golden } from '../judge/golden';
import type { SuiteSettings } from '../judge/transcript/settings';
import { LANGUAGES } from '../languages/languages';
import { packageAround, packageDefaults } from './problem-package';
import { SUITE_REQUIREMENTS } from './settings';
import { readSettingsFile, SETTINGS_FILE } from './settings-file';

export type Terms = Pick<Golden, 'settings' | 'attached' | 'warnings'>;

const NONE: Terms = {
  settings: {},
  attached: { files: [], writes: [], provide: [] },
  warnings: [],
};

/** Works out what holds for each case, reading each file once. */
export class SettingsReader {
  private readonly folders = new Map<string, Terms>();
  private readonly defaults = new Map<string, SuiteSettings>();
  private readonly files = new Map<string, Buffer>();

  /** The settings of the case at `file`, under its own front matter. */
  forCase(file: string, transcript?: Pick<Transcript, 'meta' | 'keyLines'>): Terms {
    const outer = this.forFolder(resolve(dirname(file)));
    const own = Object.entries(transcript?.meta ?? {}).filter(
      ([key, value]) => key in SUITE_REQUIREMENTS && value !== undefined,
    );
    if (own.length === 0) return outer;
    return this.layOver(outer, Object.fromEntries(own), (key) => ({
      file,
      lineOf: () => transcript?.keyLines?.[key as keyof FrontMatter],
    }));
  }

  /** What holds in an absolute `folder`: its settings, over the defaults of a problem package. */
  forFolder(folder: string): Terms {
    const terms = this.fromSettingsFiles(folder);
    return { ...terms, settings: { ...this.defaultsFor(folder), ...terms.settings } };
  }

  private defaultsFor(folder: string): SuiteSettings {
    const known = this.defaults.get(folder);
    if (known) return known;
    const root = packageAround(folder);
    const defaults = root ? packageDefaults(root, folder) : {};
    this.defaults.set(folder, defaults);
    return defaults;
  }

  /** From the nearest settings file at or above `folder`, so one golden is judged as in its suite. */
  private fromSettingsFiles(folder: string): Terms {
    const terms = this.folders.get(folder) ?? this.readFolder(folder);
    this.folders.set(folder, terms);
    return terms;
  }

  private readFolder(folder: string): Terms {
    const [file, ...above] = settingsFilesFrom(folder);
    if (!file) return NONE;
    if (dirname(file) !== folder) return this.fromSettingsFiles(dirname(file));
    const { settings, origin } = readSettingsFile(file);
    const outer =
      settings.inherit && above[0]
        ? this.fromSettingsFiles(dirname(above[0]))
        : notInherited(above, settings, file);
    if (settings.model) settings.model = resolve(folder, settings.model.replaceAll('\\', '/'));
    return this.layOver(outer, settings, () => origin);
  }

  private layOver(outer: Terms, own: SuiteSettings, originOf: (key: string) => Origin): Terms {
    if (own.file && leadsOutside(own.file)) {
      const problem = `"${own.file}" is outside the hand-in. Give file a name within it.`;
      throw errorAt(originOf('file'), own.file, problem);
    }
    const settings = { ...outer.settings, ...own };
    if (own.forbid || own.run) checkForbid(settings, originOf('forbid'));
    const attached = { ...outer.attached };
    for (const key of ATTACHMENT_KEYS) {
      if (own[key]) attached[key] = attach(own[key], originOf(key), this.files);
    }
    return { settings, attached, warnings: outer.warnings };
  }
}

/** A ban that would never be checked is refused, since nobody would notice. */
function checkForbid({ forbid = {}, run }: SuiteSettings, origin: Origin): void {
  const known = LANGUAGES.map(({ traits }) => traits.key).sort();
  for (const language of Object.keys(forbid)) {
    if (!known.includes(language)) {
      const problem = `forbid knows no language "${language}". Use one of: ${known.join(', ')}. C++ counts as c, and TypeScript as javascript.`;
      throw errorAt(origin, language, problem);
    }
    if (run) {
      const problem = `forbid cannot be checked in a program that "run" starts, since goldenrun does not read its source. Remove one of the two.`;
      throw errorAt(origin, language, problem);
    }
  }
}

/**
 * What is left of outer settings that are not inherited: only their visibility. They are not
 * parsed, so a fault in one neither stops the suite nor reveals a case.
 */
function notInherited(above: readonly string[], inner: SuiteSettings, innerFile: string): Terms {
  const texts = above.map(readText);
  const visibility = texts
    .map((text) =>
      /"visibility"\s*:\s*"(visible|hidden|after_due_date|after_published)"/.exec(text),
    )
    .find(Boolean)?.[1] as SuiteSettings['visibility'];
  const dropped = Object.keys(SUITE_REQUIREMENTS).filter(
    (key) =>
      !(key in inner || key === 'visibility' || key === 'inherit') &&
      new RegExp(`"${key}"\\s*:`).test(texts[0] ?? ''),
  );
  const warning = `${innerFile} replaces ${above[0]}, so these do not apply there: ${dropped.join(', ')}. Add "inherit": true to keep them, or "inherit": false if this is meant.`;
  return {
    ...NONE,
    settings: visibility ? { visibility } : {},
    warnings: dropped.length > 0 && inner.inherit === undefined ? [warning] : [],
  };
}

/** Nearest first. */
function settingsFilesFrom(folder: string): string[] {
  const file = join(folder, SETTINGS_FILE);
  const above = dirname(folder) === folder ? [] : settingsFilesFrom(dirname(folder));
  return existsSync(file) ? [file, ...above] : above;
}
