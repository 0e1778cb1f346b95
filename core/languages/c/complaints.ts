// What a compiler or linker said of a failed build.
import { BuildError } from '../language';
import { SUFFIX } from './own-names';

const UNDEFINED =
  /undefined (?:reference to|symbol:?) [`']?(?:vtable for )?(?:[\w<>, ]+::)*~?(\w+)|^ +"_?(?:\w+::)*(\w+).*", referenced from/gm;
const UNKNOWN =
  /error: (?:[‘'](\w+)[’'] (?:undeclared|was not declared|does not name)|(?:use of undeclared identifier|unknown type name) [‘'](\w+))/g;
const NOISE = new RegExp(
  String.raw`^\./|^(At \w+ (level|scope):\n)?.*note: unrecognized command.*\n|${SUFFIX}`,
  'gm',
);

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

/** The plain build's messages are shown, unless they also blame a name such as `strrev` that the lenient build has. */
export function buildError(plain: string, lenient: string, entry: string): BuildError {
  const countOf = (complaint: string): number => complaint.split(/error:|undefined ref/).length;
  const isBetter = missingNames(plain).length > 0 && countOf(lenient) < countOf(plain);
  const shown = (isBetter ? lenient : plain).replace(NOISE, '');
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
