import type { Run } from '../run/run';
import type { SourceCode } from '../solution/built-program';
import type { CaseSettings } from '../suite/settings';
import type { Diagnosis, SourceLine } from './mistake';
import { sourceLine } from '../judge/mistakes/source-line';

/** What a runtime prints for an error that nothing caught, as opposed to a trace that a program prints. */
const TRACE =
  /Exception in thread "main"|Traceback \(most recent|terminate called |^Node\.js v\d|^Error: .*main (class|method)|==ERROR: \w+Sanitizer/m;
const OUT_OF_MEMORY =
  /OutOfMemoryError|^MemoryError|std::bad_alloc|heap out of memory|allocation failed/im;

/** What the trace or the signal says, in a first-year student's words. */
const MEANINGS: [RegExp, string][] = [
  [/NoSuchElementException[^]*Scanner|EOFError/, 'It tried to read input that was not there.'],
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
  [/IndexOutOfBounds|IndexError|out_of_range/, 'An index is outside a string, array or list.'],
  [
    /NullPointer|'NoneType'|properties of (undefined|null)/,
    'It used a value that is empty or was never set.',
  ],
  [/by zero|ZeroDivision|SIGFPE/, 'It divided by zero.'],
  [
    /Stack ?Overflow|RecursionError|call stack size/i,
    'Its calls went too deep for the stack, as when a function calls itself without end.',
  ],
  [/NameError|ReferenceError/, 'It uses a name that is not defined.'],
  [/ModuleNotFoundError|Cannot find (module|package)/, 'It imports a module that is not there.'],
  [
    /ImportError: cannot import name|AttributeError: module /,
    'It asks a module for a name that the module does not define.',
  ],
  [/FileNotFound|NoSuchFileException|ENOENT/, 'It opens a file that is not there.'],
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

export function ranOutOfMemory(run: Run): boolean {
  return OUT_OF_MEMORY.test(run.stderr);
}

/** Whether it ended by accident, whatever its exit code. */
export function hasCrashed(run: Run, rules: Pick<CaseSettings, 'stderr'>): boolean {
  if (run.exitCode === 0 || run.choseExit || run.endedWaiting) return false;
  return run.signal !== undefined || TRACE.test(lastWordsOf(run, rules));
}

export function crashOf(
  run: Run,
  rules: Pick<CaseSettings, 'stderr' | 'exit'>,
  code?: SourceCode,
): (Diagnosis & { source?: SourceLine }) | undefined {
  if (!hasCrashed(run, rules)) return undefined;
  const { signal = '' } = run;
  const trace = lastWordsOf(run, rules);
  const meaning = MEANINGS.find(([pattern]) => pattern.test(`${trace} ${signal}`))?.[1];
  const how =
    signal && (signal.startsWith('SIG') ? ` with the signal ${signal}` : ` with ${signal}`);
  const source = placeOfCrash(trace, code);
  const noExcuse =
    rules.exit && 'This case expects an error code that the program chooses, and a crash is none.';
  return {
    cause: 'crash',
    hint: [`Your program crashed${how}.`, meaning, noExcuse].filter(Boolean).join(' '),
    ...(source && { source }),
  };
}

function lastWordsOf({ stderr, output }: Run, rules: Pick<CaseSettings, 'stderr'>): string {
  return rules.stderr === 'merged' ? output.slice(-200_000) + stderr : stderr;
}

function placeOfCrash(stderr: string, code?: SourceCode): SourceLine | undefined {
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
