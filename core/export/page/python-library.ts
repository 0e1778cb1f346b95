// The standard library as Pyodide has it, which lacks such modules as tkinter and curses.
import type { Case } from '../../judge/case';
import type { Attachment } from '../../judge/expected';
import { codeOf } from '../../judge/source-text';
import { SYNTAX } from '../../languages/python/traits';
import { editDistance } from '../../support/edit-distance';
import { decodeText } from '../../support/text';

const NAMES = `
__future__ abc annotationlib antigravity argparse array ast asyncio atexit base64 bdb binascii
bisect builtins bz2 cProfile calendar cmath cmd code codecs codeop collections colorsys compileall
compression concurrent configparser contextlib contextvars copy copyreg csv ctypes dataclasses
datetime decimal difflib dis doctest email encodings enum errno faulthandler fcntl filecmp
fileinput fnmatch fractions ftplib functools gc genericpath getopt getpass gettext glob graphlib
gzip hashlib heapq hmac html http imaplib importlib inspect io ipaddress itertools json keyword
linecache locale logging lzma mailbox marshal math mimetypes mmap modulefinder multiprocessing
netrc ntpath nturl2path numbers opcode operator optparse os pathlib pdb pickle pickletools pkgutil
platform plistlib poplib posix posixpath pprint profile pstats pty py_compile pyclbr pydoc pyexpat
queue quopri random re readline reprlib rlcompleter runpy sched secrets select selectors shelve
shlex shutil signal site smtplib socket socketserver sqlite3 sre_compile sre_constants sre_parse
ssl stat statistics string stringprep struct subprocess symtable sys sysconfig tabnanny tarfile
tempfile termios textwrap this threading time timeit token tokenize tomllib trace traceback
tracemalloc tty types typing unicodedata unittest urllib uuid warnings wave weakref webbrowser
wsgiref xml xmlrpc zipapp zipfile zipimport zlib zoneinfo
`;
export const LIBRARY_MODULES: readonly string[] = NAMES.trim().split(/\s+/);

const IMPORT = /^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+(.+))/gm;

/** The top-level modules that this code imports: `os` for `import os.path as p`. */
export function importsOf(code: string): string[] {
  return [...codeOf(code, SYNTAX).matchAll(IMPORT)].flatMap(
    ([, from, list = '']) => from ?? list.split(',').flatMap((each) => /\w+/.exec(each)?.[0] ?? []),
  );
}

/** `maths` and `Random` are slips, which would be missing at home too. `urllib3` is a package. */
export function isMisspeltModule(name: string): boolean {
  if (LIBRARY_MODULES.includes(name) || !/^\D{4,}$/.test(name)) return false;
  return LIBRARY_MODULES.some((each) => editDistance(each, name.toLowerCase()) <= 1);
}

/** Pasted code has no name. It gets the one that the suite asks for, or that a provided file imports. */
export function nameForPastedCode(cases: readonly Case[]): string {
  const provided = cases.flatMap(({ golden }) => golden.attached.provide);
  const isProvided = (file: string): boolean => provided.some(({ name }) => name === file);
  const names = [
    ...cases.flatMap(({ settings }) => settings.file ?? []),
    ...importsBeyondLibrary(provided).map((module) => `${module}.py`),
  ];
  return names.find((name) => name.endsWith('.py') && !isProvided(name)) ?? 'program.py';
}

export function importsBeyondLibrary(files: readonly Attachment[]): string[] {
  return [...new Map(files.map(({ name, bytes }) => [name, bytes]))]
    .flatMap(([name, bytes]) => (name.endsWith('.py') ? importsOf(decodeText(bytes)) : []))
    .filter((module) => !LIBRARY_MODULES.includes(module));
}
