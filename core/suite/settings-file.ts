import { readLimited } from '../support/text-file';
import { decodeText } from '../support/text';
import { MIB } from '../support/sizes';
import { messageOf, UsageError } from '../support/usage-error';
import { problemWith } from '../judge/transcript/keys';
import type { Origin } from './attachments';
import type { Requirement, SuiteSettings } from '../judge/transcript/settings';
import { SUITE_REQUIREMENTS } from './settings';

export const SETTINGS_FILE = 'goldenrun.json';

export function readSettingsFile(file: string): { settings: SuiteSettings; origin: Origin } {
  const text = decodeText(readLimited(file, MIB));
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file} is not valid JSON: ${messageOf(error)}`);
  }
  if (typeof json !== 'object' || json === null || Array.isArray(json)) {
    throw new UsageError(`${file} must hold an object, such as { "timeout": 5 }.`);
  }
  checkKeys(json, SUITE_REQUIREMENTS, file, 'setting');
  const lineOf = (value: string): number =>
    text.split('\n').findIndex((line) => line.includes(JSON.stringify(value))) + 1 || 1;
  return { settings: json, origin: { file, lineOf } };
}

/** Refuses a key that is unknown, and a value that does not meet its requirement. */
export function checkKeys(
  values: object,
  requirements: Record<string, Requirement>,
  where: string,
  noun: string,
): void {
  for (const [key, value] of Object.entries(values)) {
    const problem = problemWith(key, value, requirements, noun);
    if (problem) throw new UsageError(`${where}: ${problem}`);
  }
}
