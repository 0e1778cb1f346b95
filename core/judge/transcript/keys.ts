// The one schema of front matter, goldenrun.json, the flags and the library's options.
import { suggest } from '../../support/suggest';

/** The switches have GNU diff's meanings. All are off by default. */
export interface Tolerances {
  ignoreCase?: boolean;
  ignoreTrailingSpace?: boolean;
  ignoreSpaceChange?: boolean;
  ignoreAllSpace?: boolean;
  ignoreBlankLines?: boolean;
  stripTrailingCr?: boolean;
  /** The lines between two reads may come in any order. */
  ignoreLineOrder?: boolean;
  /** Numbers that differ by at most this much are equal. */
  floatTolerance?: number;
  /** Numbers that differ by at most this share of the expected one are equal. */
  relativeTolerance?: number;
  /** Any run of white space equals any other, and none counts at the start or the end. */
  ignoreLineBreaks?: boolean;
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
const VISIBILITIES = ['visible', 'hidden', 'after_due_date', 'after_published'] as const;

/** `sum`, `System.exit`, `std::sort` or `.split`, but not `sum()`. */
const NAME_IN_CODE = /^\.?[\p{L}_$][\p{L}\p{N}_$]*((\.|::)[\p{L}_$][\p{L}\p{N}_$]*)*$/u;

/** Paths that keep their last names, or each name with its path. */
export type FileList = string[] | Record<string, string>;

/** What a transcript may say of its case, and `goldenrun.json` of all the cases below it. */
export interface CaseKeys extends Tolerances, Partial<Limits> {
  /** The file that starts the program. */
  file?: string;
  files?: FileList;
  writes?: FileList;
  feed?: (typeof FEEDS)[number];
  stderr?: 'ignored' | 'merged';
  exit?: number | 'nonzero';
  end?: 'eof' | 'waiting';
  match?: 'exact' | 'answers';
  points?: number;
  presentationCredit?: number;
  visibility?: (typeof VISIBILITIES)[number];
  /** The instructor's words for a student who fails the case. */
  hint?: string;
  /** Names that the source may not use, under the `key` of each language. */
  forbid?: Record<string, string[]>;
  /** The locale that the program starts in, where its language has one. */
  locale?: string;
}

export interface FrontMatter extends CaseKeys {
  program?: string;
  source?: 'handout' | 'recorded';
  scope?: 'replica';
  seed?: string;
  args?: string[];
  /** The strings that the case is about, in order. */
  answers?: string[];
}

/** What a value must be, if `value` is not that. */
export type Requirement = ((value: unknown) => string | undefined) & {
  /** The values that it allows, if they are a few words. */
  words?: readonly string[];
  /** Front matter holds it as it is, where other values are JSON. */
  isText?: boolean;
};

export const must =
  (be: string, holds: (value: unknown) => unknown): Requirement =>
  (value) =>
    holds(value) ? undefined : be;

const isText = (value: unknown): value is string =>
  typeof value === 'string' && !value.includes('\0');
const isFilled = (value: unknown): boolean => isText(value) && value !== '';
const isBetween = (value: unknown, min: number, max: number): boolean =>
  typeof value === 'number' && value >= min && value <= max;
export const areFilled = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every(isFilled);

export const text = (be: string, holds = isFilled): Requirement =>
  Object.assign(must(be, holds), { isText: true });
const between = (min: number, max: number, unit = ''): Requirement =>
  must(`a number${unit} from ${min} to ${max}`, (value) => isBetween(value, min, max));
const oneOf = (...words: string[]): Requirement =>
  Object.assign(
    must(`one of ${words.join(', ')}`, (value) => words.includes(value as string)),
    { words },
  );
export const boolean = must('true or false', (value) => typeof value === 'boolean');
export const fileList = must(
  'a JSON array of paths, or an object such as {"words.txt": "data/a.txt"}',
  (value) => typeof value === 'object' && value && areFilled(Object.values(value)),
);

export const CASE_KEYS = {
  file: text('a file name'),
  files: fileList,
  writes: fileList,
  feed: oneOf(...FEEDS),
  stderr: oneOf('ignored', 'merged'),
  exit: must(
    'a whole number from 0 to 255, or "nonzero"',
    (value) => value === 'nonzero' || (Number.isInteger(value) && isBetween(value, 0, 255)),
  ),
  end: oneOf('eof', 'waiting'),
  match: oneOf('exact', 'answers'),
  ignoreCase: boolean,
  ignoreTrailingSpace: boolean,
  ignoreSpaceChange: boolean,
  ignoreAllSpace: boolean,
  ignoreBlankLines: boolean,
  stripTrailingCr: boolean,
  ignoreLineOrder: boolean,
  ignoreLineBreaks: boolean,
  floatTolerance: between(0, 1e9),
  relativeTolerance: between(0, 1e9),
  timeout: between(0.01, 86_400, ' of seconds'),
  outputLimit: between(0.001, 256, ' of MiB'),
  memoryLimit: between(16, 65_536, ' of MiB'),
  points: between(0, 1e9),
  presentationCredit: between(0, 1),
  visibility: oneOf(...VISIBILITIES),
  hint: text('a text', (value) => typeof value === 'string'),
  forbid: must(
    'a JSON object with an array of bare names for each language, such as {"python": ["sum", "math.fsum", ".split"]}',
    (value) =>
      typeof value === 'object' &&
      value &&
      !Array.isArray(value) &&
      Object.values(value).every(
        (names) => areFilled(names) && names.every((name) => NAME_IN_CODE.test(name)),
      ),
  ),
  locale: text(
    'a language tag such as de-DE',
    (value) => isText(value) && /^[a-z]{2,3}(-[A-Za-z\d]{2,8})*$/.test(value),
  ),
} satisfies Record<keyof CaseKeys, Requirement>;

/** In the order in which a writer emits them. */
export const FRONT_MATTER_KEYS = {
  program: text("a program's name or path"),
  source: oneOf('handout', 'recorded'),
  scope: oneOf('replica'),
  seed: text('a text with no U+0000, which no program can be given', isText),
  args: must(
    'a JSON array of strings with no U+0000, such as ["--level", "2"]',
    (value) => Array.isArray(value) && value.every(isText),
  ),
  answers: must(
    'a JSON array of one or more strings, such as ["2 km"]',
    (value) => areFilled(value) && value.length > 0 && value.every((each) => each.trim()),
  ),
  ...CASE_KEYS,
} satisfies Record<keyof FrontMatter, Requirement>;

/** What is wrong with a key or its value, if anything is. */
export function problemWith(
  key: string,
  value: unknown,
  schema: Record<string, Requirement>,
  noun: string,
): string | undefined {
  if (!Object.hasOwn(schema, key))
    return `unknown ${noun} "${key}". ${suggest(key.replace(/[-_]/g, ''), Object.keys(schema))}`;
  const requirement = schema[key] as Requirement;
  const be = value === undefined ? undefined : requirement(value);
  if (!be) return undefined;
  const problem = `${key} must be ${be}, not ${JSON.stringify(value)}.`;
  // `be` lists the words already, so only "Did you mean ...?" adds anything.
  const fix = requirement.words ? suggest(String(value), requirement.words) : '';
  return fix.endsWith('?') ? `${problem} ${fix}` : problem;
}
