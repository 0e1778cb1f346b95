import type { Run } from '../../run/run';
import type { Failure, SourceLine } from '../failure';

const TRACE =
  /^Exception in thread |^Traceback \(most recent|^terminate called |^\s+at .+:\d+|^Error: .*main (class|method)/im;
const OUT_OF_MEMORY =
  /OutOfMemoryError|^MemoryError|std::bad_alloc|heap out of memory|allocation failed/im;

/** What a first-year student should look for, by what the trace or the signal says. */
const ADVICE: [RegExp, string][] = [
  [/NoSuchElementException|EOFError/, 'It tried to read input that was not there.'],
  [
    /Scanner closed|Stream closed/,
    'It read after closing its input. Closing a Scanner closes System.in too.',
  ],
  [
    /InputMismatch|NumberFormat|ValueError: (invalid literal|could not convert)|invalid_argument/,
    'It read text as a number. Check the input before you convert it.',
  ],
  [
    /IndexOutOfBounds|IndexError|out_of_range/,
    'An index is past the end of a string, array or list.',
  ],
  [/NullPointer|'NoneType'|properties of (undefined|null)/, 'It used a value that was never set.'],
  [/by zero|SIGFPE/, 'It divided by zero.'],
  [/StackOverflow|RecursionError|call stack size/, 'A function calls itself without end.'],
  [/NameError|ReferenceError/, 'It uses a name that is not defined. Check the spelling.'],
  [/SIGXFSZ|File too large/, 'It wrote a file past the limit on size.'],
  [
    /SIGSEGV|SIGBUS/,
    'It used memory that is not its own. Check array indexes, pointers, and the & in scanf.',
  ],
];

/** The places in a trace. Python lists the innermost last, the others first. */
const FRAME =
  /File "([^"\n]+)", line (\d+)|([^/\\\s(:][^/\\\n(:]{0,200}\.(?:java|[cm]?js|c|cc|cpp|cxx|h|hpp)):(\d+)/g;

export function ranOutOfMemory(run: Run): boolean {
  return OUT_OF_MEMORY.test(run.stderr);
}

/** For a run that ended badly: the crash, if it was one rather than a chosen exit code. */
export function crashOf(run: Run, sources?: ReadonlyMap<string, string>): Failure | undefined {
  if (!run.signal && !TRACE.test(run.stderr)) return undefined;
  const evidence = `${run.stderr} ${run.signal ?? ''}`;
  const advice = ADVICE.find(([pattern]) => pattern.test(evidence))?.[1];
  const what = run.signal
    ? `Your program was killed by the signal ${run.signal}.`
    : 'Your program crashed.';
  const source = sourceLine(run.stderr, sources);
  const fallback = run.stderr.trim()
    ? 'Its error message says why.'
    : 'Run it by hand with the same input.';
  return { cause: 'crash', hint: `${what} ${advice ?? fallback}`, ...(source && { source }) };
}

function sourceLine(stderr: string, sources?: ReadonlyMap<string, string>): SourceLine | undefined {
  // A Java frame that names its module is the JDK's; Node's own start with node:.
  const ownFrames = stderr.replace(/^.*(\bat (java|jdk)\.|node:internal|\/lib\/python).*$/gm, '');
  const frames = [...ownFrames.matchAll(FRAME)];
  if (frames[0]?.[1]) frames.reverse();
  for (const frame of frames) {
    const path = (frame[1] ?? frame[3] ?? '').replaceAll('\\', '/').replaceAll('%20', ' ');
    const line = Number(frame[2] ?? frame[4]);
    if (!sources) return { file: path, line };
    const [file, text] =
      [...sources].find(([name]) => `/${path}`.endsWith(`/${name}`) || name.endsWith(`/${path}`)) ??
      [];
    if (file) return { file, line, text: text?.split('\n')[line - 1]?.trim().slice(0, 200) ?? '' };
  }
  return undefined;
}
