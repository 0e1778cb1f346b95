import type { Naming, Syntax, TraceFormat, Traits } from '../../judge/traits';
import { BRACKETED, DOUBLE_QUOTED, scaledWidely, SINGLE_QUOTED } from '../syntax';

export const SYNTAX: Syntax = {
  commentOrString: new RegExp(`#.*|(${DOUBLE_QUOTED}|${SINGLE_QUOTED})`, 'g'),
  template: { opening: /(?<=\b(r?f|fr))["']/iy, hole: '{', hasFormats: true },
};

/** Those that a first course imports, and those that they import in turn. */
const STANDARD_MODULES = `
  abc argparse array ast base64 bisect calendar cmath code collections contextlib copy csv dataclasses
  datetime decimal dis email enum fractions functools getpass glob hashlib heapq html http inspect io
  itertools json keyword locale logging math numbers operator pathlib pickle platform pprint queue
  random re secrets select shutil signal socket sqlite3 stat statistics string struct subprocess
  textwrap threading time tkinter token tokenize traceback turtle types typing unittest uuid warnings
`;

const NAMING: Naming = {
  definitions: [/\b(?:def|class)\s+(\w+)/g, /^[ \t]*(\w+)[ \t]*=[ \t]*lambda\b/gm],
  variables: [
    /\b(\w+)[ \t]*:?=(?!=)/g,
    // As in `low, high = ends` and `total: int`.
    /^[ \t]*[([]?((?:\*?[\w.]+, *)+\*?[\w.]+)[)\]]? *=(?!=)|^[ \t]+(\w+): *\w|^(\w+): *\w/gm,
    /\bfor\b([\w ,()[\]*]{1,200}?)\bin\b|\bas +(\w+)/g,
  ],
  parameters: new RegExp(String.raw`\bdef\s+\w+\s*(${BRACKETED})|\blambda\b([^:\n]*)`, 'g'),
  imports: [
    /\bfrom +(?<from>[\w.]+) +import *(?<names>\([^()]*\)|.*)/g,
    /(?:\bimport +|, *)(?<from>[\w.]+) +as +(?<alias>\w+)/g,
  ],
};

const TRACE: TraceFormat = {
  uncaught: /Traceback \(most recent/,
  outOfMemory: /^MemoryError/m,
  opening: 'Traceback (most recent',
  errorLine: /^[\w.]*(Error|Exception|error)\b.*/gm,
  frame: /File "([^"\n]+)", line (\d+)/g,
  isInnermostLast: true,
  runtimeFrame: /^.*\/lib\/python.*$/gm,
  // An error that was handled is nothing to mend.
  clutter: /^Traceback \(most[^]*\nDuring handling .*\n\n/gm,
  // Most count only at the start, since a NameError may end in "Did you mean: 'IndexError'?".
  accidents: {
    'needs-terminal': /Inappropriate ioctl|curses\.error|\[Errno 6\]/,
    'needs-windows': /No module named '(msvcrt|winsound|winreg)'/,
    'needs-screen': /TclError: no display/,
    'no-input': /^EOFError/,
    'decimal-as-whole': /literal for int.*'-?\d*\.\d+'/,
    'text-as-number': /ValueError: (invalid literal|could not convert)/,
    'bad-index': /^IndexError/,
    'empty-value': /'NoneType'/,
    'division-by-zero': /^ZeroDivisionError/,
    'deep-recursion': /^RecursionError/,
    'unset-variable': /^UnboundLocalError/,
    'missing-key': /^KeyError/,
    'bad-unpacking': /^ValueError: .* values to unpack/,
    'text-with-number':
      /^TypeError: .*(concatenate str|'str' and '(int|float)'|'(int|float)' and 'str')/,
    'unknown-name': /NameError/,
    'missing-module': /ModuleNotFoundError/,
    'missing-export': /ImportError: cannot import name|AttributeError: module /,
    'missing-file': /^FileNotFoundError/,
  },
};

export const TRAITS: Traits = {
  key: 'python',
  syntax: SYNTAX,
  naming: NAMING,
  traces: [TRACE],
  endsLine: /\b(print|input)\s*\(/,
  floorDivision: { operator: '//', code: /\/\// },
  unseeded: {
    secrets:
      /\bsecrets\.(choice|rand|token_)|\bfrom secrets import .*(\*|choice|rand|token_)|\bsecrets as (\w+)(?=[^]*\b\3\.(choice|rand|token_))/,
    SystemRandom: /\bSystemRandom\s*\(/,
    'os.urandom': /\burandom\s*\(/,
    uuid: /\buuid[14]\s*\(/,
    'numpy.random':
      /\b(np|numpy)\.random\b|\bfrom numpy import .*\brandom\b|\bnumpy as (?!np\b)(\w+)(?=[^]*\b\2\.random\b)/,
  },
  seeding: { call: /\b(seed|Random)\s*\(\s*[^\s)]/, advice: 'leave it out' },
  wideDraw: scaledWidely(/(?:\w+\.)?\brandom\(\)/, /sys\.maxsize/),
  standardModules: {
    file: new RegExp(`(?:^|/)(${STANDARD_MODULES.trim().split(/\s+/).join('|')})\\.py$`),
    blamed:
      /module '(\w+)' has no attribute|cannot import name '\w+' from (?:partially initialized module )?'(\w+)'|'(\w+)' is not a package/g,
  },
  breakAdvice: [
    { way: 'end', code: /\bend\s*=/, says: 'Use print(...) without end="".' },
    { way: 'stay', code: /\bprint\(/, says: 'Use input("...") or print(..., end="").' },
    { way: 'stay', code: /\binput\(.*\\n/, says: 'Leave the \\n out of the prompt.' },
  ],
  drift: {
    calendar:
      /\b(date|datetime|dt|Timestamp|arrow|pendulum)\.(today|now|utcnow)\(|\b(localtime|gmtime|ctime|asctime)\(\s*(\)|(time\.)?time\()|(\btime\.|(?<![\w.]))strftime\(\s*\)/,
    // No seed shuffles a set of numbers, so one that is printed as it stands is found here.
    unordered:
      /\bprint\(.*(\*|join\()set\(|\bfor .+ in set\(.*\):\s*print\(|^\s*(\w+) = set\(.*\)$(?![^]*\b\2 = )(?=[^]*(\bprint\((.*, *)?\*?\2[,)]|\bfor .+ in \2:\s*print\())/m,
    shuffle: {
      variable: 'PYTHONHASHSEED',
      code: /set\b|\{[^:}]*(\}|\bfor\b)|\.(keys|items)\(\) *[-&|^]/,
    },
  },
  slips: [
    {
      shows: 'reads-early',
      code: /stdin\.read(lines)?\(\)/,
      says: 'waits for all input at once, which works only with --feed pipe. Read line by line.',
    },
  ],
};
