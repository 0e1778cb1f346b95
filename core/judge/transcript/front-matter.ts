import { FRONT_MATTER_KEYS, problemWith, type FrontMatter, type Requirement } from './keys';
import { decodeTags, encodeTags, type Refuse } from './tags';

const SCHEMA: Record<string, Requirement> = FRONT_MATTER_KEYS;
const KEYS = Object.keys(SCHEMA) as (keyof FrontMatter)[];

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
  const key = text.slice(0, colon).trim();
  if (Object.hasOwn(meta, key)) refuse(`"${key}" is given twice. Remove one of them.`);
  Object.assign(meta, { [key]: readValue(key, text.slice(colon + 1).trim(), refuse) });
  return key as keyof FrontMatter;
}

export function parseArgs(written: string, refuse: Refuse): string[] {
  return readValue('args', written, refuse) as string[];
}

function readValue(key: string, written: string, refuse: Refuse): unknown {
  const value = SCHEMA[key]?.isText ? decodeTags(written, refuse) : jsonOrWord(written);
  const problem = problemWith(key, value, SCHEMA, 'key');
  return problem ? refuse(problem) : value;
}

function jsonOrWord(written: string): unknown {
  // JSON has no .5 and no 007.
  if (/^\d*\.?\d+$/.test(written)) return Number(written);
  try {
    return JSON.parse(written);
  } catch {
    return written;
  }
}

export function startsWithKey(line: string): boolean {
  return KEYS.some((key) => line.trim().startsWith(`${key}:`));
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
