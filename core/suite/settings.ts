import { VISIBILITIES, type FrontMatter } from '../transcript/transcript';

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
  /** Seconds for one case. */
  timeout: number;
  /** MiB that a case may print beyond its golden's size. */
  outputLimit: number;
  /** MiB. */
  memoryLimit: number;
}

export const FEEDS = ['turns', 'prompts', 'pipe'] as const;
export type Feed = (typeof FEEDS)[number];

/** What `goldenrun.json` and the flags may set. */
export interface Settings extends Tolerances, Partial<Limits> {
  feed?: Feed;
  /** The solution's main file, where several could be. */
  file?: string;
  /** For goldens that do not give their own, as `.in` and `.out` pairs cannot. */
  points?: number;
  visibility?: FrontMatter['visibility'];
}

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

/** For each setting: what it must be, if `value` is not that. */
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
} satisfies Record<keyof Settings, (value: unknown) => string | undefined>;

export const SETTING_NAMES = Object.keys(REQUIREMENTS) as (keyof Settings)[];

/** The settings among `options`, without those left undefined. */
export function settingsIn(options: Settings): Settings {
  return Object.fromEntries(
    SETTING_NAMES.flatMap((key) => (options[key] === undefined ? [] : [[key, options[key]]])),
  );
}

export function withDefaults(settings: Settings): Settings & Limits {
  return { ...DEFAULT_LIMITS, stripTrailingCr: process.platform === 'win32', ...settings };
}
