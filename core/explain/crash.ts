import { lastWordsOf } from '../compare/crashed';
import type { Evidence } from './evidence';
import type { Mistake, SourceLine } from './mistake';
import { sourceLine } from './source-line';

/**
 * What the trace or the signal says, in a first-year student's words. Python's errors count only at
 * the start, since a NameError may end in "Did you mean: 'IndexError'?".
 */
const MEANINGS: [RegExp, string][] = [
  [
    /Inappropriate ioctl|curses\.error|\[Errno 6\]|std(out|err)\.\w+ is not a function/,
    'It needs a terminal, and its input and output here are not one. Use plain reads and prints.',
  ],
  [
    /No module named '(msvcrt|winsound|winreg)'|Cannot run program "(cmd|cls)/,
    'It uses something that only Windows has.',
  ],
  [/HeadlessException|TclError: no display/, 'It opens a window, and there is no screen here.'],
  [/NoSuchElementException[^]*Scanner|^EOFError/, 'It tried to read input that was not there.'],
  [/Scanner closed|Stream closed/, 'It read from a stream that it had closed.'],
  [
    /(literal for int.*'|For input string: ")-?\d*\.\d+['"]/,
    'It read a number with a decimal point as a whole number.',
  ],
  [/InputMismatch/, 'It read text as a number, or a decimal as a whole number.'],
  [
    /NumberFormat|ValueError: (invalid literal|could not convert)|invalid_argument.*\n.*sto/,
    'It read text as a number.',
  ],
  [/IndexOutOfBounds|^IndexError|out_of_range/, 'An index is outside a string, array or list.'],
  [
    /NullPointer|'NoneType'|properties of (undefined|null)/,
    'It used a value that is empty or was never set.',
  ],
  [/\/ by zero|^ZeroDivisionError|SIGFPE/, 'It divided by zero.'],
  [
    /Stack ?Overflow|^RecursionError|call stack size/i,
    'Its calls went too deep for the stack, as when a function calls itself without end.',
  ],
  [/^UnboundLocalError/, 'It uses a variable before giving it a value.'],
  [/^KeyError/, 'It looks up a key that the dictionary does not have.'],
  [
    /^ValueError: .* values to unpack/,
    'It splits a value into more or fewer parts than it has names for.',
  ],
  [
    /^TypeError: .*(concatenate str|'str' and '(int|float)'|'(int|float)' and 'str')/,
    'It mixes text with a number.',
  ],
  [/NameError|ReferenceError/, 'It uses a name that is not defined.'],
  [/ModuleNotFoundError|Cannot find (module|package)/, 'It imports a module that is not there.'],
  [
    /ImportError: cannot import name|AttributeError: module /,
    'It asks a module for a name that the module does not define.',
  ],
  [
    /^FileNotFoundError|FileNotFoundException|NoSuchFileException|ENOENT/,
    'It opens a file that is not there.',
  ],
  [/SIGXFSZ|File too large/, 'It wrote a file past the limit on size.'],
  [/stack smashing|buffer over/, 'It wrote past the end of an array.'],
  [
    /SIGSEGV|SIGBUS|access violation/,
    'It used memory that is not its own, through an index or a pointer.',
  ],
];

/** The places in a trace. Python lists the innermost last, the others first. */
const FRAME =
  /File "([^"\n]+)", line (\d+)|([^/\\\s(:][^/\\\n(:]{0,200}\.(?:java|[cm]?js|c|cc|cpp|cxx|h|hpp)):(\d+)/g;

export function crashOf({
  run,
  rules,
  code,
}: Pick<Evidence, 'run' | 'rules' | 'code'>): Pick<
  Mistake,
  'cause' | 'hint' | 'source' | 'signature'
> {
  const { signal = '' } = run;
  const trace = fatalTrace(lastWordsOf(run, rules));
  // Python and Node quote the source, which may name any error.
  const error = /^Traceback|^Node\.js v/m.test(trace)
    ? trace.match(/^[\w.]*(Error|Exception|error)\b.*/gm)?.at(-1)
    : undefined;
  const [sign, meaning] = MEANINGS.find(([each]) => each.test(`${error ?? trace} ${signal}`)) ?? [];
  const how =
    signal && (signal.startsWith('SIG') ? ` with the signal ${signal}` : ` with ${signal}`);
  const source = placeOfCrash(trace, code);
  const noExcuse =
    rules.exit && 'This case expects an error code that the program chooses, and a crash is none.';
  return {
    cause: 'crash',
    hint: [`Your program crashed${how}.`, meaning, noExcuse].filter(Boolean).join(' '),
    source,
    signature: `crash ${source ? `${source.file}:${source.line}` : (sign?.source ?? signal)}`,
  };
}

/** Without the errors that were caught before the one that ended the program. */
function fatalTrace(stderr: string): string {
  const starts = ['Traceback (most recent', 'Exception in thread "main"'];
  const trace = stderr.slice(Math.max(0, ...starts.map((start) => stderr.lastIndexOf(start))));
  // Java wraps an error in a static field's value by itself.
  return trace.includes('ExceptionInInitializerError')
    ? trace
    : trace.replace(/^Caused by:[^]*/m, '');
}

function placeOfCrash(stderr: string, code: Evidence['code']): SourceLine | undefined {
  // A Java frame that names its module is the JDK's; Node's own start with node:.
  const ownFrames = stderr.replace(/^.*(\bat (java|jdk)\.|node:internal|\/lib\/python).*$/gm, '');
  const frames = [...ownFrames.matchAll(FRAME)];
  if (frames[0]?.[1]) frames.reverse();
  for (const frame of frames) {
    const path = (frame[1] ?? frame[3] ?? '').replaceAll('\\', '/').replaceAll('%20', ' ');
    const line = Number(frame[2] ?? frame[4]);
    if (!code) return { file: path, line };
    const file = [...code.sources.keys()].find(
      (name) => `/${path}`.endsWith(`/${name}`) || name.endsWith(`/${path}`),
    );
    if (file) return sourceLine(file, line, code);
  }
  return undefined;
}
