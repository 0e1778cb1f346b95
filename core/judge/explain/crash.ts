import { lastWordsOf } from '../compare/crashed';
import type { Run } from '../run';
import type { CaseSettings } from '../transcript/settings';
import type { SourceLine, Words } from './mistake';
import { lineOfSource } from './source-line';
import type { Source } from '../source';
import type { Accident, TraceFormat } from '../traits';

/** In a first-year student's words. Of several that fit, the first counts. */
const MEANINGS: Record<Accident, string> = {
  'needs-terminal':
    'It needs a terminal, and its input and output here are not one. Use plain reads and prints.',
  'needs-windows': 'It uses something that only Windows has.',
  'needs-screen': 'It opens a window, and there is no screen here.',
  'no-input': 'It tried to read input that was not there.',
  'closed-stream': 'It read from a stream that it had closed.',
  'decimal-as-whole': 'It read a number with a decimal point as a whole number.',
  'input-mismatch': 'It read text as a number, or a decimal as a whole number.',
  'text-as-number': 'It read text as a number.',
  'bad-index': 'An index is outside a string, array or list.',
  'empty-value': 'It used a value that is empty or was never set.',
  'division-by-zero': 'It divided by zero.',
  'deep-recursion':
    'Its calls went too deep for the stack, as when a function calls itself without end.',
  'unset-variable': 'It uses a variable before giving it a value.',
  'missing-key': 'It looks up a key that the dictionary does not have.',
  'bad-unpacking': 'It splits a value into more or fewer parts than it has names for.',
  'text-with-number': 'It mixes text with a number.',
  'unknown-name': 'It uses a name that is not defined.',
  'missing-module': 'It imports a module that is not there.',
  'missing-export': 'It asks a module for a name that the module does not define.',
  'missing-file': 'It opens a file that is not there.',
  'large-file': 'It wrote a file past the limit on size.',
  overrun: 'It wrote past the end of an array.',
  'bad-memory': 'It used memory that is not its own, through an index or a pointer.',
};

/** What the system says, of a program in any language. */
const SYSTEM_SIGNS: TraceFormat['accidents'] = {
  'division-by-zero': /SIGFPE/,
  'deep-recursion': /stack overflow/i,
  'large-file': /SIGXFSZ|File too large/,
  'bad-memory': /SIGSEGV|SIGBUS|access violation/,
};

export function describeCrash(run: Run, rules: CaseSettings, source: Source | undefined): Words {
  const { signal = '' } = run;
  const lastWords = lastWordsOf(run, rules);
  const format = formatOf(lastWords, source);
  const trace = fatalTrace(lastWords, format);
  const error = (format?.errorLine && trace.match(format.errorLine)?.at(-1)) ?? trace;
  const accident = (Object.keys(MEANINGS) as Accident[]).find((each) =>
    [format?.accidents[each], SYSTEM_SIGNS[each]].some((sign) => sign?.test(`${error} ${signal}`)),
  );
  const how =
    signal && (signal.startsWith('SIG') ? ` with the signal ${signal}` : ` with ${signal}`);
  const sourceLine = format && source && lineOfCrash(trace, format, source);
  const noExcuse =
    rules.exit && 'This case expects an error code that the program chooses, and a crash is none.';
  return {
    cause: 'crash',
    hint: [`Your program crashed${how}.`, accident && MEANINGS[accident], noExcuse]
      .filter(Boolean)
      .join(' '),
    source: sourceLine,
    signature: `crash ${sourceLine ? `${sourceLine.file}:${sourceLine.line}` : (accident ?? signal)}`,
  };
}

/** What a program wrote to stderr, without the parts of a trace that are nothing to mend. */
export function dropClutter(stderr: string, source: Source | undefined): string {
  const clutter = formatOf(stderr, source)?.clutter;
  return clutter ? stderr.replace(clutter, '') : stderr;
}

/** A command may be in any language, so there the trace itself must tell. */
function formatOf(stderr: string, source: Source | undefined): TraceFormat | undefined {
  const formats = source?.traits.traces ?? [];
  return (
    formats.find(({ uncaught }) => uncaught.test(stderr)) ??
    formats.find(({ frame, accidents }) =>
      [frame, ...Object.values(accidents)].some((sign) => stderr.search(sign) >= 0),
    )
  );
}

/** Without the errors that were caught before the one that ended the program. */
function fatalTrace(stderr: string, format: TraceFormat | undefined): string {
  const start = format?.opening ? stderr.lastIndexOf(format.opening) : 0;
  const trace = stderr.slice(Math.max(0, start));
  return format?.earlierError ? trace.replace(format.earlierError, '') : trace;
}

function lineOfCrash(trace: string, format: TraceFormat, source: Source): SourceLine | undefined {
  const ownFrames = format.runtimeFrame ? trace.replace(format.runtimeFrame, '') : trace;
  const frames = [...ownFrames.matchAll(format.frame)];
  if (format.isInnermostLast) frames.reverse();
  for (const [, written = '', number] of frames) {
    const path = written.replaceAll('\\', '/').replaceAll('%20', ' ');
    const line = Number(number);
    if (source.files.size === 0) return { file: path, line };
    const file = [...source.files.keys()].find(
      (name) => `/${path}`.endsWith(`/${name}`) || name.endsWith(`/${path}`),
    );
    if (file) return lineOfSource(file, line, source);
  }
  return undefined;
}
