import { decodeText } from '../support/text';
import { UsageError } from '../support/usage-error';
import { someOf } from '../support/words';
import { languageOf, LANGUAGES, withPlainExtension } from './languages';
import { PLATFORM } from '../support/platform';

/** The fault of what was handed in, as opposed to ours or the machine's. */
export class NotASolution extends UsageError {}

/** The first line of the file that students check with, which is no part of their solution. */
export const CHECKER_MARK = '// Made by goldenrun. Run it with: node THIS-FILE YOUR-FILE';

/** What a student handed in, read once. */
export interface Solution {
  /** By their paths within it, with forward slashes. A folder's ends in one. */
  files: ReadonlyMap<string, Buffer>;
  /** The text of each source file, with LF line endings however the editor saved it. */
  sources: ReadonlyMap<string, string>;
  /** The file that the user named, if they named one. */
  named?: string | undefined;
  /** The absolute path that the user gave, if it was read from one. */
  path?: string;
}

export function solutionOf(files: ReadonlyMap<string, Buffer>, named?: string): Solution {
  const plain = named && languageOf(named) ? withPlainExtension(named) : named;
  return { files, sources: sourcesAmong(files), named: plain };
}

/** Throws unless there is source code in a language that we build. */
export function requireSource({ files, sources, named, path }: Solution): void {
  if (named && !sources.has(named)) throw noSource(`${named} is not source code`, [named]);
  if (sources.size > 0) return;
  const names = [...files.keys()].filter((name) => !name.endsWith('/'));
  const holds = `It holds${names.length > 0 ? ` ${someOf(names, 3)}, but` : ''} no source file`;
  if (!path) throw noSource(holds, names);
  const { message } = noSource(`No program is in ${path}. ${holds}`, names);
  throw new NotASolution(`${message} Name your program's file or folder.`);
}

export function sourcesAmong(files: Iterable<readonly [string, Uint8Array]>): Map<string, string> {
  const sources = new Map<string, string>();
  for (const [written, bytes] of files) {
    const language = languageOf(written);
    if (!language || /(^|\/)node_modules\//.test(written)) continue;
    if (decodeText(bytes.subarray(0, CHECKER_MARK.length)) === CHECKER_MARK) continue;
    const name = withPlainExtension(written);
    const text = language.codeIn ? language.codeIn(name, bytes) : decodeText(bytes);
    if (text !== undefined) sources.set(name, text.replace(/\r\n?/g, '\n'));
  }
  return sources;
}

/** Whether a name is that of a program in some form, so that it is not taken for a suite. */
export function looksLikeProgram(name: string): boolean {
  return languageOf(name) !== undefined || adviceOn(name) !== undefined;
}

function noSource(problem: string, names: readonly string[]): NotASolution {
  const known = LANGUAGES.map(({ name }) => name).join(', ');
  const advice = names.map(adviceOn).find(Boolean);
  return new NotASolution(
    `${problem} in a language that goldenrun builds (${known}).${advice ? ` ${advice}` : ''}`,
  );
}

function adviceOn(name: string): string | undefined {
  const own = languageOf(name)?.adviceOn?.(withPlainExtension(name));
  if (own) return own;
  const [, stem = '', ending = ''] = /^(.*)\.(\w+)$/.exec(name) ?? [];
  if (/^txt$/i.test(ending) && languageOf(stem)) {
    const how: Record<string, string> = {
      win32: ' In File Explorer, turn on View > Show > File name extensions to see the ending.',
      darwin: ' In the Finder, choose File > Get Info and edit Name & Extension.',
    };
    return `Your editor has added the ending .${ending}: rename ${name} to ${stem}.${how[PLATFORM] ?? ''}`;
  }
  if (/^rtf$/i.test(ending) && languageOf(stem))
    return `${name} is rich text. Save it as plain text (in TextEdit: Format > Make Plain Text), named ${stem}.`;
  if (/^(cs|go|rs|kt|swift|scala|hs|ml|rb|pl|php|lua|pas|f90|r|jl|dart|rkt)$/i.test(ending))
    return `For ${name}, the suite needs "run", and perhaps "build", in its goldenrun.json.`;
  const source = LANGUAGES.map((each) => each.compiledEndings?.[ending.toLowerCase()]).find(
    Boolean,
  );
  return (
    source &&
    `${name} is what a compiler made. Give the file that you wrote, which ends in ${source}.`
  );
}
