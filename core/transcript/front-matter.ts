import { suggest } from '../support/suggest';
import { decodeTags, encodeTags, type Refuse } from './tags';
import { VISIBILITIES, type FileList, type FrontMatter } from './transcript';

type Readers = {
  [Key in keyof FrontMatter]-?: (value: string, refuse: Refuse) => FrontMatter[Key];
};

const oneOf =
  <const T extends string>(key: string, known: readonly T[]) =>
  (value: string, refuse: Refuse): T =>
    known.find((word) => word === value) ??
    refuse(`"${value}" is not a value of ${key}. ${suggest(value, known)}`);

const fileList =
  (key: string) =>
  (value: string, refuse: Refuse): FileList => {
    const list = jsonIn(value);
    return isFileList(list) ? list : refuse(`${key} must be ${FILE_LIST}, not ${value}.`);
  };

export const FILE_LIST = 'a JSON array of paths, or an object such as {"words.txt": "data/a.txt"}';
const DECIMAL = /^(\d{1,9}(\.\d+)?|\.\d+)$/;

/** In the order in which a writer emits them. */
const READERS: Readers = {
  program: (value, refuse) =>
    decodeTags(value, refuse) || refuse('program is empty. Name one, or remove the line.'),
  source: oneOf('source', ['handout', 'recorded']),
  scope: oneOf('scope', ['replica']),
  seed: (value, refuse) => withoutNul(decodeTags(value, refuse), refuse),
  args: parseArgs,
  file: (value, refuse) =>
    decodeTags(value, refuse) || refuse('file is empty. Name one, or remove the line.'),
  files: fileList('files'),
  writes: fileList('writes'),
  stderr: oneOf('stderr', ['ignored', 'merged']),
  exit: (value, refuse) =>
    value === 'nonzero'
      ? value
      : /^\d+$/.test(value) && Number(value) <= 255
        ? Number(value)
        : refuse(`exit must be a whole number from 0 to 255, or nonzero, not "${value}".`),
  end: oneOf('end', ['eof', 'waiting']),
  points: (value, refuse) =>
    DECIMAL.test(value)
      ? Number(value)
      : refuse(`points must be a number such as 2 or 0.5, not "${value}".`),
  presentationCredit: (value, refuse) =>
    DECIMAL.test(value) && Number(value) <= 1
      ? Number(value)
      : refuse(`presentationCredit must be a number from 0 to 1, not "${value}".`),
  visibility: oneOf('visibility', VISIBILITIES),
  hint: decodeTags,
};
const KEYS = Object.keys(READERS) as (keyof FrontMatter)[];

export function parseArgs(value: string, refuse: Refuse): string[] {
  const args = jsonIn(value);
  return Array.isArray(args) && args.every((arg) => typeof arg === 'string')
    ? args.map((arg) => withoutNul(arg, refuse))
    : refuse(`args must be a JSON array of strings, such as ["--level", "2"], not ${value}.`);
}

export function isFileList(value: unknown): value is FileList {
  const isPath = (path: unknown): boolean => typeof path === 'string' && path !== '';
  return typeof value === 'object' && value !== null && Object.values(value).every(isPath);
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function withoutNul(text: string, refuse: Refuse): string {
  return text.includes('\0') ? refuse('no program can be given U+0000. Remove it.') : text;
}

export function startsWithKey(line: string): boolean {
  return KEYS.some((key) => line.trim().startsWith(`${key}:`));
}

/** Adds one line of front matter to `meta`, and returns its key. */
export function readFrontMatterLine(
  meta: FrontMatter,
  line: string,
  refuse: Refuse,
): keyof FrontMatter | undefined {
  const text = line.trim();
  if (text === '' || text.startsWith('#')) return undefined;
  const colon = text.indexOf(':');
  if (colon < 0) refuse('expected "key: value" or a # comment. Is the closing --- missing?');
  const name = text.slice(0, colon).trim();
  const key = KEYS.find((known) => known === name);
  if (!key) refuse(`unknown key "${name}". ${suggest(name, KEYS)}`);
  if (key in meta) refuse(`"${key}" is given twice. Remove one of them.`);
  Object.assign(meta, { [key]: READERS[key](text.slice(colon + 1).trim(), refuse) });
  return key;
}

export function formatFrontMatter(meta: FrontMatter): string[] {
  const lines = KEYS.flatMap((key) => {
    const value = meta[key];
    if (value === undefined) return [];
    const text =
      typeof value === 'string'
        ? encodeTags(value).replace(/^ | $/g, '{u+0020}')
        : JSON.stringify(value);
    return `${key}: ${text}`.trimEnd();
  });
  return ['---', ...lines, '---'];
}
