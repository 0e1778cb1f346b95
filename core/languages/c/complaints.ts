// What a compiler or linker said of a failed build.
import { join, posix } from 'node:path';
import { BuildError } from '../language';
import { VOID_MAIN } from './dialects';
import LENIENT from './headers/lenient.h?raw';
import WINDOWS_LIBRARY from './headers/windows-library.h?raw';
import { SUFFIX } from './own-names';

const UNDEFINED =
  /undefined (?:reference to|symbol:?) [`']?(?:vtable for )?(?:[\w<>, ]+::)*~?(\w+)|^ +"_?(?:\w+::)*(\w+).*", referenced from/gm;
const UNKNOWN =
  /error: (?:[‘'](\w+)[’'] (?:undeclared|was not declared|does not name)|(?:use of undeclared identifier|unknown type name) [‘'](\w+))/g;
/** A place that is blamed for an error: its own, or where the template with the error is used. */
const BLAMED =
  /^(?:\.\/)?(.+?):(\d+):(?:(\d+):)? +(?:(?:fatal )?error:|required from here|note: in instantiation)/gm;
const LINKER = /ld returned|linker command failed/;
/** The line that calls a `void main`, which a missing brace makes part of the error. */
const QUOTED_CALLER = new RegExp(String.raw`^.*\{ ${VOID_MAIN}\(.*\n(?:[ |~^]+.*\n)*`, 'gm');
/** A message, and the indented lines that quote its source. */
const MESSAGE = /^\S.*\n?(?:[ \t].*\n?)*/gm;

/** What Windows or Turbo C has, and our headers do not make up for. */
const OF_WINDOWS =
  /^((str|wcs|mem|[a-z]*(time|env|open|scanf|printf|toa))[a-z]*_s|_(i64toa|atoi64|getcwd|mkdir|setmode|sleep|strtime|strdate|strn?set)|strnset|ultoa|flushall|where[xy]|(Get|Set|Fill|Read|Write)Console\w+|Get(Async)?KeyState|GetTickCount\w*|MessageBox[AW]?|PlaySound|SYSTEMTIME|CONSOLE_\w+_INFO\w*)$/;

/** The names that the linker found no definition of. */
export function undefinedNames(complaint: string): string[] {
  return Array.from(complaint.matchAll(UNDEFINED), ([, gnu, apple]) => gnu ?? apple ?? '');
}

/** Those, and the names that the compiler does not know. */
export function missingNames(complaint: string): string[] {
  const unknown = Array.from(complaint.matchAll(UNKNOWN), (found) => found.slice(1).join(''));
  return [...unknown, ...undefinedNames(complaint)];
}

/**
 * Of the complaints of several dialects, the one that got furthest through `files`. Where C11 stumbles
 * on `bool` in line 4 and C23 on a semicolon in line 6, only the semicolon needs mending.
 */
export function findFurthest(complaints: readonly string[], files: readonly string[]): string {
  const isFurther = (a: string, b: string): boolean => {
    const lead = compareProgress(progressOf(a, files), progressOf(b, files));
    // Both may stumble on one slip, but only one on `strrev` as well.
    return (
      lead > 0 || (lead === 0 && missingNames(b).length > 0 && countErrors(a) < countErrors(b))
    );
  };
  return complaints.reduce((best, each) => (isFurther(each, best) ? each : best));
}

/** The file's index, the line and the column of the first error. */
type Progress = readonly [file: number, line: number, column: number];

function progressOf(complaint: string, files: readonly string[]): Progress {
  const places = Array.from(complaint.matchAll(BLAMED), ([, file = '', line, column]): Progress => [
    files.indexOf(posix.normalize(file)),
    Number(line),
    Number(column ?? 0),
  ]);
  const [first] = places.filter(([file]) => file >= 0).sort(compareProgress);
  if (first) return first;
  // The compiler lacks the dialect, or a header does.
  if (places.length > 0 || !LINKER.test(complaint)) return [-1, 0, 0];
  // C lets a call of `scanf_s` pass until the linker, but only a lenient dialect really gets past it.
  return [undefinedNames(complaint).some(isSuppliedByUs) ? 0 : files.length, 0, 0];
}

function isSuppliedByUs(name: string): boolean {
  const definition = new RegExp(String.raw`^(#define ${name}\b|static [^(]*\b${name}\()`, 'm');
  return [LENIENT, WINDOWS_LIBRARY].some((header) => definition.test(header));
}

function compareProgress(a: Progress, b: Progress): number {
  return a[0] - b[0] || a[1] - b[1] || a[2] - b[2];
}

function countErrors(complaint: string): number {
  return complaint.match(/error:|undefined ref/g)?.length ?? 0;
}

/** A complaint in the student's own words: without our renamings, flags, and notes on our `headers`. */
export function removeAdditions(complaint: string, headers: string): string {
  const isOurs = (message: string): boolean => {
    const [first = ''] = message.split('\n');
    const isInHeaders = first.includes(headers) || first.includes('<command-line>');
    return (isInHeaders && !first.includes('error:')) || /note: unrecognized command/.test(first);
  };
  return complaint
    .replace(MESSAGE, (message) => (isOurs(message) ? '' : message))
    .replace(/^At \w+ (level|scope):\s*$(?![^])/m, '')
    .replace(/^\.\//gm, '')
    .replaceAll(join(headers, '/'), '')
    .replaceAll(SUFFIX, '')
    .replace(QUOTED_CALLER, '')
    .replaceAll(VOID_MAIN, 'main');
}

export function buildError(shown: string, entry: string): BuildError {
  const unlinked = undefinedNames(shown);
  const ofWindows =
    /<((dos|direct|graphics|io|process|tchar|winsock2?|mmsystem|conio2)\.h)>\n.*\^/.exec(
      shown,
    )?.[1] ?? missingNames(shown).find((name) => OF_WINDOWS.test(name));
  if (unlinked.some((name) => /^(Win)?main$/i.test(name)))
    return new BuildError('', `${entry} has no main function. Add: int main(void)`);
  if (ofWindows && process.platform !== 'win32')
    return new BuildError(
      shown,
      `${ofWindows} comes with compilers for Windows. It is not standard C or C++, and this system lacks it, so write your program without it.`,
    );
  const neverDefined =
    'A function is used but never defined. Check its spelling, and if it is in another file, hand that in too.';
  return new BuildError(shown, unlinked.length > 0 ? neverDefined : undefined);
}
