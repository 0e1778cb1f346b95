import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { suggest } from '../support/suggest';
import { decodeText, MIB, readLimited } from '../support/text-file';
import { messageOf, UsageError } from '../support/usage-error';
import { REQUIREMENTS, SETTING_NAMES, type Settings } from './settings';

export const SETTINGS_FILE = 'goldenrun.json';

/** The nearest settings file at or above an absolute `folder`, so one golden is judged as in its suite. */
export function settingsFor(folder: string): Settings {
  const file = join(folder, SETTINGS_FILE);
  if (!existsSync(file)) return dirname(folder) === folder ? {} : settingsFor(dirname(folder));
  const text = decodeText(readLimited(file, MIB));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file} is not valid JSON: ${messageOf(error)}`);
  }
  return checkSettings(json, file);
}

export function checkSettings(json: unknown, where: string): Settings {
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new UsageError(`${where} must hold an object, such as { "timeout": 5 }.`);
  }
  for (const [name, value] of Object.entries(json)) {
    const key = SETTING_NAMES.find((known) => known === name);
    if (!key) {
      const fix = suggest(name.replace(/[-_]/g, ''), SETTING_NAMES);
      throw new UsageError(`${where}: unknown setting "${name}". ${fix}`);
    }
    const requirement = REQUIREMENTS[key](value);
    if (requirement) {
      throw new UsageError(
        `${where}: ${key} must be ${requirement}, not ${JSON.stringify(value)}.`,
      );
    }
  }
  return json;
}
