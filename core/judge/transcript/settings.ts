import {
  CASE_KEYS,
  type CaseKeys,
  type FileList,
  type Limits,
  type Requirement,
  type Tolerances,
} from './keys';

export { FEEDS, type Limits, type Requirement, type Tolerances } from './keys';

export type Feed = NonNullable<CaseKeys['feed']>;

/** The keys of a case that have no flag. */
const SUITE_ONLY = [
  'files',
  'writes',
  'stderr',
  'exit',
  'end',
  'match',
  'hint',
  'forbid',
  'locale',
] as const;

/** What the flags and the library's options may set. */
export type Settings = Omit<CaseKeys, (typeof SUITE_ONLY)[number]>;

/** By the names that the languages give their compilers. */
export type CompilerFlags = Partial<Record<string, string[]>>;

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
  ignoreLineBreaks: 'forgive any white space in place of any other, line breaks included',
} as const satisfies Partial<Record<keyof Tolerances, string>>;
export type Switch = keyof typeof SWITCHES;

export const DEFAULT_LIMITS: Limits = { timeout: 10, outputLimit: 1, memoryLimit: 512 };

export function flagFor(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

export const REQUIREMENTS = Object.fromEntries(
  Object.entries(CASE_KEYS).filter(([key]) => !SUITE_ONLY.some((each) => each === key)),
) as Record<keyof Settings, Requirement>;

const SETTING_NAMES = Object.keys(REQUIREMENTS) as (keyof Settings)[];

/** The settings among `options`, without those left undefined. */
export function settingsIn(options: Settings): Settings {
  return Object.fromEntries(
    SETTING_NAMES.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
  );
}

export function withDefaults(settings: SuiteSettings): CaseSettings {
  return { ...DEFAULT_LIMITS, ...settings };
}
