import { suggest } from '../support/suggest';
import { decodeTags, encodeTags, type Refuse } from './tags';
import { VISIBILITIES, type FrontMatter } from './transcript';

type Readers = {
  [Key in keyof FrontMatter]-?: (value: string, refuse: Refuse) => FrontMatter[Key];
};

const oneOf =
  <const T extends string>(key: string, known: readonly T[]) =>
  (value: string, refuse: Refuse): T =>
    known.find((word) => word === value) ??
    refuse(`"${value}" is not a value of ${key}. ${suggest(value, known)}`);

/** In the order in which a writer emits them. */
const READERS: Readers = {
  program: (value, refuse) =>
    decodeTags(value, refuse) || refuse('program is empty. Name one, or remove the line.'),
  source: oneOf('source', ['handout', 'recorded']),
  scope: oneOf('scope', ['replica']),
  seed: (value, refuse) => withoutNul(decodeTags(value, refuse), refuse),
  args: parseArgs,
  exit: (value, refuse) =>
    /^\d+$/.test(value) && Number(value) <= 255
      ? Number(value)
      : refuse(`exit must be a whole number from 0 to 255, not "${value}".`),
  points: (value, refuse) =>
    /^(\d{1,9}(\.\d+)?|\.\d+)$/.test(value)
      ? Number(value)
      : refuse(`points must be a number such as 2 or 0.5, not "${value}".`),
  visibility: oneOf('visibility', VISIBILITIES),
};
const KEYS = Object.keys(READERS) as (keyof FrontMatter)[];

export function parseArgs(value: string, refuse: Refuse): string[] {
  let args: unknown;
  try {
    args = JSON.parse(value);
  } catch {
    // Refused below, with an example.
  }
  return Array.isArray(args) && args.every((arg) => typeof arg === 'string')
    ? args.map((arg) => withoutNul(arg, refuse))
    : refuse(`args must be a JSON array of strings, such as ["--level", "2"], not ${value}.`);
}

function withoutNul(text: string, refuse: Refuse): string {
  return text.includes('\0') ? refuse('no program can be given U+0000. Remove it.') : text;
}

/** Adds one line of front matter to `meta`. */
export function readFrontMatterLine(meta: FrontMatter, line: string, refuse: Refuse): void {
  const text = line.trim();
  if (text === '' || text.startsWith('#')) return;
  const colon = text.indexOf(':');
  if (colon < 0) refuse('expected "key: value" or a # comment. Is the closing --- missing?');
  const name = text.slice(0, colon).trim();
  const key = KEYS.find((known) => known === name);
  if (!key) refuse(`unknown key "${name}". ${suggest(name, KEYS)}`);
  if (key in meta) refuse(`"${key}" is given twice. Remove one of them.`);
  Object.assign(meta, { [key]: READERS[key](text.slice(colon + 1).trim(), refuse) });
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
