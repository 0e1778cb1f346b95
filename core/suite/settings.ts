// What goldenrun.json may hold, and the defaults of this machine.
import {
  areFilled,
  boolean,
  CASE_KEYS,
  fileList,
  must,
  text,
  type Requirement,
} from '../judge/transcript/keys';
import { withDefaults, type CaseSettings, type SuiteSettings } from '../judge/transcript/settings';
import { LANGUAGES } from '../languages/languages';

const COMPILERS = LANGUAGES.flatMap(({ compilers = [] }) => compilers).sort();

const command = must(
  'an array of a command and its arguments, such as ["perl", "main.pl"]',
  (value) => areFilled(value) && value.length > 0,
);
const areFlags = ([compiler, flags]: [string, unknown]): boolean =>
  COMPILERS.includes(compiler) && areFilled(flags);

export const SUITE_REQUIREMENTS = {
  ...CASE_KEYS,
  provide: fileList,
  inherit: boolean,
  model: text('a path'),
  build: command,
  run: command,
  compilerFlags: must(
    `an object of arrays for ${COMPILERS.slice(0, -1).join(', ')} and ${COMPILERS.at(-1)}, such as { "c": ["-Wall", "-Werror"] }`,
    (value) => typeof value === 'object' && value && Object.entries(value).every(areFlags),
  ),
} satisfies Record<keyof SuiteSettings, Requirement>;

export function withLocalDefaults(settings: SuiteSettings): CaseSettings {
  return withDefaults({ stripTrailingCr: process.platform === 'win32', ...settings });
}
