import { FILE_LIST, isFileList } from '../transcript/front-matter';
import { VISIBILITIES, type CaseKeys, type FileList } from '../transcript/transcript';

/** The switches have GNU diff's meanings. All are off by default. */
export interface Tolerances {
  ignoreCase?: boolean;
  ignoreTrailingSpace?: boolean;
  ignoreSpaceChange?: boolean;
  ignoreAllSpace?: boolean;
  ignoreBlankLines?: boolean;
  stripTrailingCr?: boolean;
  /** Numbers that differ by at most this much are equal. */
  floatTolerance?: number;
}

export interface Limits {
  /** Seconds of CPU time for one case. */
  timeout: number;
  /** MiB that a case may print beyond its golden's size. */
  outputLimit: number;
  /** MiB. */
  memoryLimit: number;
}

export const FEEDS = ['turns', 'prompts', 'pipe'] as const;
export type Feed = (typeof FEEDS)[number];

/** What the flags and the library's options may set. */
export interface Settings
  extends
    Tolerances,
    Partial<Limits>,
    Pick<CaseKeys, 'file' | 'points' | 'visibility' | 'presentationCredit'> {
  feed?: Feed;
}

export type CompilerFlags = Partial<Record<'c' | 'cpp' | 'java', string[]>>;

/** What `goldenrun.json` may set. */
export interface SuiteSettings extends Settings, CaseKeys {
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
} as const satisfies Partial<Record<keyof Tolerances, string>>;
export type Switch = keyof typeof SWITCHES;

export const DEFAULT_LIMITS: Limits = { timeout: 10, outputLimit: 1, memoryLimit: 512 };

export function flagFor(setting: string): string {
  return `--${setting.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

const between = (min: number, max: number, unit: string) => (value: unknown) =>
  typeof value === 'number' && value >= min && value <= max
    ? undefined
    : `a number${unit} from ${min} to ${max}`;
const oneOf = (words: readonly unknown[]) => (value: unknown) =>
  words.includes(value) ? undefined : `one of ${words.join(', ')}`;
const boolean = (value: unknown): string | undefined =>
  typeof value === 'boolean' ? undefined : 'true or false';

const fileList = (value: unknown): string | undefined =>
  isFileList(value) ? undefined : FILE_LIST;
const command = (value: unknown): string | undefined =>
  Array.isArray(value) && value.length > 0 && isFileList(value)
    ? undefined
    : 'an array of a command and its arguments, such as ["perl", "main.pl"]';
const areFlags = ([language, flags]: [string, unknown]): boolean =>
  ['c', 'cpp', 'java'].includes(language) && Array.isArray(flags) && isFileList(flags);

/** What a setting must be, if `value` is not that. */
export type Requirement = (value: unknown) => string | undefined;

export const REQUIREMENTS = {
  ...(Object.fromEntries(Object.keys(SWITCHES).map((key) => [key, boolean])) as Record<
    Switch,
    typeof boolean
  >),
  floatTolerance: between(0, 1e9, ''),
  timeout: between(0.01, 86_400, ' of seconds'),
  outputLimit: between(0.001, 256, ' of MiB'),
  memoryLimit: between(16, 65_536, ' of MiB'),
  feed: oneOf(FEEDS),
  file: (value) => (typeof value === 'string' && value ? undefined : 'a file name'),
  points: between(0, 1e9, ''),
  visibility: oneOf(VISIBILITIES),
  presentationCredit: between(0, 1, ''),
} satisfies Record<keyof Settings, Requirement>;

export const SUITE_REQUIREMENTS = {
  ...REQUIREMENTS,
  files: fileList,
  writes: fileList,
  provide: fileList,
  stderr: oneOf(['ignored', 'merged']),
  end: oneOf(['eof', 'waiting']),
  exit: (value) =>
    value === 'nonzero' || (Number.isInteger(value) && !between(0, 255, '')(value))
      ? undefined
      : 'a whole number from 0 to 255, or "nonzero"',
  hint: (value) => (typeof value === 'string' ? undefined : 'a text'),
  inherit: boolean,
  model: (value) => (typeof value === 'string' && value ? undefined : 'a path'),
  build: command,
  run: command,
  compilerFlags: (value) =>
    typeof value === 'object' && value && Object.entries(value).every(areFlags)
      ? undefined
      : 'an object of arrays for c, cpp and java, such as { "c": ["-Wall", "-Werror"] }',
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
