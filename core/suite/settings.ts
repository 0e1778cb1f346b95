import { areFilled, boolean, CASE_KEYS, fileList, must, text } from '../transcript/keys';
import type { CaseKeys, FileList, Limits, Requirement, Tolerances } from '../transcript/keys';

export { FEEDS, type Limits, type Requirement, type Tolerances } from '../transcript/keys';

export type Feed = NonNullable<CaseKeys['feed']>;

/** The keys of a case that have no flag. */
const SUITE_ONLY = ['files', 'writes', 'stderr', 'exit', 'end', 'match', 'hint'] as const;

/** What the flags and the library's options may set. */
export type Settings = Omit<CaseKeys, (typeof SUITE_ONLY)[number]>;

export type CompilerFlags = Partial<Record<'c' | 'cpp' | 'java', string[]>>;

/** What `goldenrun.json` may set. */
export interface SuiteSettings extends CaseKeys {
  provide?: FileList;
  compilerFlags?: CompilerFlags;
  inherit?: boolean;
  /** The model answer. Once read, its path is absolute. */
  model?: string;
  /** Commands for a language that goldenrun does not know. */
  build?: string[];
  run?: string[];
}

/** All that holds for one case. */
export type CaseSettings = SuiteSettings & Limits;

export const SWITCHES = {
  ignoreCase: 'forgive letter case',
  ignoreTrailingSpace: 'forgive white space at the ends of lines',
  ignoreSpaceChange: 'forgive changes in the amount of white space',
  ignoreAllSpace: 'forgive all white space within lines',
  ignoreBlankLines: 'forgive extra and missing blank lines',
  stripTrailingCr: 'forgive CRLF line endings (on by default on Windows)',
  ignoreLineOrder: 'forgive the order of the lines between two reads',
} as const satisfies Partial<Record<keyof Tolerances, string>>;
export type Switch = keyof typeof SWITCHES;

export const DEFAULT_LIMITS: Limits = { timeout: 10, outputLimit: 1, memoryLimit: 512 };

export function flagFor(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export const REQUIREMENTS = Object.fromEntries(
  Object.entries(CASE_KEYS).filter(([key]) => !SUITE_ONLY.some((each) => each === key)),
) as Record<keyof Settings, Requirement>;

const command = must(
  'an array of a command and its arguments, such as ["perl", "main.pl"]',
  (value) => areFilled(value) && value.length > 0,
);
const areFlags = ([language, flags]: [string, unknown]): boolean =>
  ['c', 'cpp', 'java'].includes(language) && areFilled(flags);

export const SUITE_REQUIREMENTS = {
  ...CASE_KEYS,
  provide: fileList,
  inherit: boolean,
  model: text('a path'),
  build: command,
  run: command,
  compilerFlags: must(
    'an object of arrays for c, cpp and java, such as { "c": ["-Wall", "-Werror"] }',
    (value) => typeof value === 'object' && value && Object.entries(value).every(areFlags),
  ),
} satisfies Record<keyof SuiteSettings, Requirement>;

const SETTING_NAMES = Object.keys(REQUIREMENTS) as (keyof Settings)[];

/** The settings among `options`, without those left undefined. */
export function settingsIn(options: Settings): Settings {
  return Object.fromEntries(
    SETTING_NAMES.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
  );
}

export function withDefaults(settings: SuiteSettings): CaseSettings {
  return { ...DEFAULT_LIMITS, stripTrailingCr: process.platform === 'win32', ...settings };
}
