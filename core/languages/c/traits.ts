import type { Naming, TraceFormat, Traits } from '../../judge/traits';
import { LIKE_C, NO_TYPE, TYPED_FUNCTION, TYPED_VARIABLES } from '../syntax';

/** As in `vector<int> count(n);`, which is no call. With types in its brackets, it would be a prototype. */
const CONSTRUCTED = new RegExp(
  String.raw`\b(?!(?:${NO_TYPE})\b)\w+(?:<[^;(){}|]{0,200}>[ \t]*|[ \t]+)(?!(?:if|for|while)\b)(\w+)[ \t]*\((?!\s*(?:\)|(?:const|void|char|int|long|unsigned|float|double|size_t|FILE)\b))[^;{]{0,200}\)\s*;`,
  'g',
);

const NAMING: Naming = {
  definitions: [
    TYPED_FUNCTION,
    CONSTRUCTED,
    /\b(?:struct|class|union|enum)\s+(\w+)\s*[{:]/g,
    /#[ \t]*define[ \t]+(\w+)|\busing\s+(\w+)\s*=|\bauto\s+(\w+)\s*=\s*\[/g,
    /\btypedef\b[^;{]{0,200}\b(\w+)\s*;|\}[ \t]*(?!(?:break|continue|return)\b)(\w+)\s*;/g,
  ],
  variables: TYPED_VARIABLES,
  imports: [/\busing\s+namespace\s+(?<from>[\w:]+)/g],
};

const TRACE: TraceFormat = {
  uncaught: /terminate called |==ERROR: \w+Sanitizer/,
  outOfMemory: /std::bad_alloc|allocation failed/i,
  frame: /([^/\\\s(:][^/\\\n(:]{0,200}\.(?:c|cc|cpp|cxx|h|hpp)):(\d+)/g,
  accidents: {
    'needs-terminal': /Inappropriate ioctl/,
    'text-as-number': /invalid_argument.*\n.*sto/,
    'bad-index': /out_of_range/,
    overrun: /stack smashing|buffer over/,
  },
};

const UNSET = 'A variable has no starting value unless you give it one.';

const WARNINGS: Traits['warnings'] = {
  uninitialized: { explains: ['wrong-in-line'], means: UNSET },
  'sometimes-uninitialized': { explains: ['wild-number'], means: UNSET },
  'maybe-uninitialized': { explains: ['wild-number'], means: UNSET },
  format: { explains: ['wrong-output', 'crash'], harmless: /'char \(\*\)|too many arguments/ },
  'return-type': {
    explains: ['wrong-output'],
    means: 'Such a function returns whatever happens to be in memory.',
    harmless: /type defaults/,
  },
  'infinite-recursion': {
    explains: ['wrong-output', 'crash', 'limit'],
    means: 'The function calls itself on every path.',
  },
  'div-by-zero': { explains: ['wrong-output', 'crash'] },
};

export const TRAITS: Traits = {
  key: 'c',
  syntax: LIKE_C,
  naming: NAMING,
  traces: [TRACE],
  warnings: WARNINGS,
  endsLine: /endl|\bputs\s*\(/,
  singlePrecision: { type: 'float', code: /\bfloat\b/ },
  unseeded: {
    '<random>':
      /\b(random_device|default_random_engine|mt19937(_64)?|minstd_rand0?|knuth_b|ranlux\d\d(_base)?)\b/,
    random: /\bsrandom\s*\(/,
    arc4random: /\barc4random/,
    drand48: /\b[dlm]rand48\s*\(/,
    rand_r: /\brand_r\s*\(/,
  },
  seeding: {
    call: /\bsrand\s*\(/,
    advice: 'call srand(time(NULL)) once, at the start',
    neededBy: /\brand\s*\(\s*\)(?!\s*\{)/,
  },
  breakAdvice: [
    { way: 'end', code: /\bcout\b/, says: 'Add endl or \\n.' },
    { way: 'stay', code: /\bcout\b/, says: 'Leave out the endl or \\n.' },
    { way: 'end', code: /\bprintf\b/, says: 'Add \\n to the string.' },
    { way: 'stay', code: /\bputs\b/, says: 'Use printf without \\n, since puts ends the line.' },
    { way: 'stay', code: /\bprintf\b/, says: 'Leave the \\n out of the string.' },
  ],
  drift: {
    calendar: /\b(localtime|gmtime|ctime)(_[rs])?\s*\(|\byear_month_day\b[^;]*\bnow\(|\b__DATE__\b/,
    unordered:
      /\bunordered_(multi)?(set|map)\s*<[^;(]*>\s*(\w+)(?=[^]*(:\s*\3\s*\)|=\s*\3\.c?begin\(\)[^{\n]*\))\s*(\{[^}]*|[^;{]*)\b(cout|print))/,
  },
  slips: [
    {
      shows: 'error-code',
      code: /\bexit\s*\(\s*EXIT_FAILURE/,
      says: 'exits with an error code. End with 0 where the sample ends normally.',
    },
    {
      shows: 'byte-ff',
      code: /\bgetchar\s*\(/,
      says: 'uses getchar, which gives EOF at the end of the input. EOF printed as a character is that byte.',
    },
    {
      shows: 'wrong-text',
      code: /"[^"\n]*%I64[du]/,
      says: 'has the format %I64d, which only Windows knows. Write %lld.',
    },
    {
      shows: 'skips-read',
      code: /\bfflush\s*\(\s*stdin/,
      says: 'calls fflush(stdin), which drops the newline of the answer before only on Windows. Read up to that newline instead.',
    },
    {
      shows: 'skips-read-after-words',
      code: /cin\s*>>\s*(\w+)\b(?<=(?:\bstring\b[^;]{1,80}\b\1\b|\bchar\b[^;]{1,80}\b\1\s*\[)[^]{0,500})|scanf\s*\(\s*"%\d*s/,
      says: 'reads one word, and leaves the rest of the line to the next read.',
    },
    {
      shows: 'skips-read',
      code: /cin\s*>>(?=(?:(?!cin)[^]){0,400}getline\s*\(\s*(std::)?cin)/,
      says: 'leaves its newline behind, so the next getline returns at once with an empty line.',
    },
    {
      shows: 'skips-read',
      code: /scanf\s*\(\s*"%c/,
      says: 'also reads the newline of the answer before. Skip it with a space, as in " %c".',
    },
    {
      shows: 'skips-read',
      // A bare cin.get() only pauses, or skips that very newline.
      code: /cin\s*\.\s*get\s*\(\s*\w+\s*\)|=\s*(std::)?cin\s*\.\s*get\s*\(/,
      says: 'also reads the newline of the answer before. Read the character with cin >>, which skips it.',
    },
    {
      shows: 'reads-too-much',
      code: /scanf\s*\(\s*"[^"]*%[^"]*(\\n| )"/,
      says: 'ends its format with white space, which makes scanf wait for the next answer too.',
    },
  ],
};
