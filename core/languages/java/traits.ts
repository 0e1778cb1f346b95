import type { Naming, TraceFormat, Traits } from '../../judge/traits';
import { LIKE_C, scaledWidely, TYPED_FUNCTION, TYPED_VARIABLES } from '../syntax';

const LEAVES_NEWLINE =
  'leaves its newline behind, so the next nextLine() returns at once with an empty line.';

const NAMING: Naming = {
  definitions: [TYPED_FUNCTION, /\b(?:class|interface|enum|record)\s+(\w+)/g],
  variables: [...TYPED_VARIABLES, /\b(\w+)\s*->/g],
  imports: [/\bimport\s+(?:static\s+)?(?<from>[\w.]+)\.\*/g],
};

const TRACE: TraceFormat = {
  uncaught: /Exception in thread "main"|^Error: .*main (class|method)/m,
  outOfMemory: /OutOfMemoryError/,
  opening: 'Exception in thread "main"',
  // Java wraps an error in a static field's value by itself, so there the cause is the error.
  earlierError: /^Caused by:(?<!ExceptionInInitializerError[^]*)[^]*/m,
  frame: /([^/\\\s(:][^/\\\n(:]{0,200}\.java):(\d+)/g,
  runtimeFrame: /^.*\bat (java|jdk)\..*$/gm,
  emptyLineRead: /For input string: ""/,
  lostInput: /NoSuchElementException|NullPointerException/,
  accidents: {
    'needs-terminal': /Inappropriate ioctl/,
    'needs-windows': /Cannot run program "(cmd|cls)/,
    'needs-screen': /HeadlessException/,
    'no-input': /NoSuchElementException[^]*Scanner/,
    'closed-stream': /Scanner closed|Stream closed/,
    'decimal-as-whole': /For input string: "-?\d*\.\d+"/,
    'input-mismatch': /InputMismatch/,
    'text-as-number': /NumberFormat/,
    'bad-index': /IndexOutOfBounds/,
    'empty-value': /NullPointer/,
    'division-by-zero': /\/ by zero/,
    'deep-recursion': /StackOverflow/,
    'missing-file': /FileNotFoundException|NoSuchFileException/,
  },
};

export const TRAITS: Traits = {
  key: 'java',
  syntax: LIKE_C,
  naming: NAMING,
  traces: [TRACE],
  endsLine: /\bprintln\s*\(/,
  singlePrecision: { type: 'float', code: /\bfloat\b/ },
  unseeded: {
    SecureRandom: /\bSecureRandom\s*(\(|\.get|::new)/,
    SplittableRandom: /\bSplittableRandom\s*\(/,
    RandomGenerator: /\bRandomGenerator(Factory)?\s*\.(getDefault|of)\b/,
    'UUID.randomUUID': /\brandomUUID\s*\(/,
    StdRandom: /\bStdRandom\./,
  },
  seeding: {
    call: /\bnew\s+(java\.util\.)?Random\s*\(\s*[^\s)]|\.setSeed\s*\(/,
    advice: 'use new Random() with no seed',
  },
  wideDraw: scaledWidely(/(?:Math\.random|\w+\.nextDouble)\(\)/, /(?:Long|Double)\.MAX_VALUE/),
  locale: {
    byDefault: 'en-US',
    prints:
      /\.(printf|format|formatted)\s*\((?!\s*(java\.util\.)?Locale)(?=[^;]*%[-+,\d]*((\.\d+)?[feg]|,\d*d))|\b(Decimal|Number)Format\b(?!;)/,
    reads: /\.(next|hasNext)(Double|Float|BigDecimal)\s*\((?<!\.useLocale\([^]*)/,
  },
  breakAdvice: [
    { way: 'end', code: /\.print\(/, says: 'Use println, not print.' },
    { way: 'end', code: /\.printf\(/, says: 'End the format of printf with %n.' },
    { way: 'stay', code: /\.println\(/, says: 'Use print, not println.' },
  ],
  drift: {
    calendar:
      /\b(LocalDate|LocalDateTime|ZonedDateTime|OffsetDateTime|Year|YearMonth|MonthDay)\s*\.\s*now\(|\bCalendar\s*\.\s*getInstance\(|\bnew\s+(java\.util\.)?(Date|GregorianCalendar)\(\s*\)(?!\.getTime\(\))/,
    unordered:
      /\b(\w+)\s*=\s*(new\s+(java\.util\.)?Hash(Set|Map|table)\b|(Set|Map)\.of\(|[^;]*\.toSet\(\))(?=[^]*(:\s*\1(\.(keySet|entrySet|values)\(\))?\s*\)\s*(\{[^}]*|[^;{]*)\b(print|append)|\b(print\w*|join)\(([^;]*[+,])?\s*\1(\.(keySet|values)\(\))?\s*[+)]|\b\1(\.\w+Set\(\))?\.forEach\([^;]*print))/,
  },
  slips: [
    {
      shows: 'empty-file',
      code: /new\s+(java\.io\.)?(Print|File|Buffered)Writer\b(?<!try\s*\([^;{]*)(?![^]*\.(close|flush)\()/,
      says: 'makes a writer that is never closed. Its text reaches the file only when you call close().',
    },
    {
      shows: 'skips-read-after-words',
      code: /\.next\(\)/,
      says: 'reads one word, and leaves the rest of the line to the next read.',
    },
    {
      shows: 'skips-read',
      code: /\.next(Int|Double)?\(\)(?=(?:(?!\.next)[^]){0,400}\.nextLine\(\))/,
      says: LEAVES_NEWLINE,
    },
    {
      // In a loop, the next nextLine() may stand above.
      shows: 'skips-read-after-number',
      code: /\.next(Int|Double)\(\)(?![^;]*;\s*\w+\.nextLine\(\);)(?<=\.nextLine\(\)[^]{0,2000})/,
      says: LEAVES_NEWLINE,
    },
    {
      shows: 'reads-early',
      code: /\bwhile\s*\(\s*\w+\.hasNext\w*\(/,
      says: 'calls hasNext, which waits for input too.',
    },
    {
      shows: 'crash',
      stderr: /NoSuchElement/,
      code: /(?<=\b(\w+)\s*=\s*new\s+Scanner\s*\(\s*System\.in[^]{0,3000})\b\1\.close\(\)(?=[^]*\bnew\s+Scanner|[^]*\.next)/,
      says: 'closes System.in for good, along with its Scanner.',
    },
    {
      shows: 'needs-keyboard',
      code: /new\s+(java\.\w+\.)?(Scanner|InputStreamReader)\s*\(\s*System\.in/,
      says: 'makes a reader on System.in. With two Scanners, the first swallows the input meant for the second. Make one and pass it around.',
    },
    {
      shows: 'not-random',
      code: /\(int\)\s*Math\.random\(\)\s*\*/,
      says: 'casts before it multiplies, which always gives 0. Write (int) (Math.random() * n).',
    },
  ],
};
