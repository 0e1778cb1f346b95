import type { Run } from '../../run/run';
import type { SourceCode } from '../../solution/built-program';
import { codeOf } from '../../solution/source-text';
import { isReadDue } from '../../compare/difference';
import type { Mistake } from '../../explain/mistake';
import { sourceLine } from '../mistakes/source-line';

/** A reason that the source gives for a mistake: how it shows, what it looks like, and what it does. */
interface Reason {
  shows(mistake: Mistake): boolean;
  code: RegExp;
  says: string;
}

const causedBy = (cause: Mistake['cause']) => (mistake: Mistake) => mistake.cause === cause;

/** The program went on where it should have waited for input. */
const skipsRead = ({ expected, got, kind, detail = '' }: Mistake): boolean =>
  (kind !== 'presentation' &&
    expected !== undefined &&
    (isReadDue(expected) ||
      (expected.end === 'input' &&
        expected.text !== '' &&
        got?.end === 'newline' &&
        got.text.startsWith(expected.text))) &&
    (got?.end !== 'input' || got.text.trimEnd().length > got.column + 2)) ||
  detail.includes('For input string: ""');

const skipsReadAfterNumber = (mistake: Mistake): boolean =>
  skipsRead(mistake) && /^[-\d.]+$/.test(mistake.typed?.at(-1) ?? '');

const REASONS: Reason[] = [
  {
    shows: ({ hint }) => hint.endsWith('leaves it empty.'),
    code: /new\s+(java\.io\.)?(Print|File|Buffered)Writer\b(?<!try\s*\([^;{]*)(?![^]*\.(close|flush)\()/,
    says: 'makes a writer that is never closed. Its text reaches the file only when you call close().',
  },
  {
    shows: ({ got, expected }) =>
      Boolean(got?.text.includes('/n') && !expected?.text.includes('/n')),
    code: /["'][^"'\n]*\/n/,
    says: 'has /n, which is two ordinary characters. A newline is written with a backslash: \\n.',
  },
  {
    shows: (mistake) => skipsRead(mistake) && Boolean(mistake.typed?.at(-1)?.trim().includes(' ')),
    code: /cin\s*>>\s*(\w+)\b(?<=\bstring\b[^;]{1,80}\b\1\b[^]{0,500})|scanf\s*\(\s*"%\d*s|\.next\(\)/,
    says: 'reads one word, and leaves the rest of the line to the next read.',
  },
  {
    shows: skipsRead,
    code: /\.next(Int|Double)?\(\)(?=(?:(?!\.next)[^]){0,400}\.nextLine\(\))/,
    says: 'leaves its newline behind, so the next nextLine() returns at once with an empty line.',
  },
  {
    // In a loop, the next nextLine() may stand above.
    shows: skipsReadAfterNumber,
    code: /\.next(Int|Double)\(\)(?![^;]*;\s*\w+\.nextLine\(\);)(?<=\.nextLine\(\)[^]{0,2000})/,
    says: 'leaves its newline behind, so the next nextLine() returns at once with an empty line.',
  },
  {
    shows: skipsRead,
    code: /cin\s*>>(?=(?:(?!cin)[^]){0,400}getline\s*\(\s*(std::)?cin)/,
    says: 'leaves its newline behind, so the next getline returns at once with an empty line.',
  },
  {
    shows: skipsRead,
    code: /scanf\s*\(\s*"%c|cin\s*\.\s*get\s*\(/,
    says: 'also reads the newline of the answer before. Skip white space before the character.',
  },
  {
    shows: ({ cause }) => cause === 'read-before-prompt' || cause === 'wants-more-input',
    code: /scanf\s*\(\s*"[^"]*%[^"]*(\\n| )"/,
    says: 'ends its format with white space, which makes scanf wait for the next answer too.',
  },
  {
    shows: causedBy('read-before-prompt'),
    code: /readFileSync\(\s*(0|.\/dev\/stdin)|stdin\.read(lines)?\(\)/,
    says: 'waits for all input at once, which works only with --feed pipe. Read line by line.',
  },
  {
    shows: ({ cause, detail = '' }) => cause === 'crash' && /NoSuchElement/.test(detail),
    code: /(?<=\b(\w+)\s*=\s*new\s+Scanner\s*\(\s*System\.in[^]{0,3000})\b\1\.close\(\)(?=[^]*\bnew\s+Scanner|[^]*\.next)/,
    says: 'closes System.in for good, along with its Scanner.',
  },
  {
    shows: causedBy('not-random'),
    code: /\(int\)\s*Math\.random\(\)\s*\*/,
    says: 'casts before it multiplies, which always gives 0. Write (int) (Math.random() * n).',
  },
];

/** The mistake, with a reason added to its hint where the source or stderr shows one. */
export function withSourceReason(
  mistake: Mistake,
  run: Run,
  code: SourceCode | undefined,
): Mistake {
  const because = (reason: string): Mistake => ({ ...mistake, hint: `${mistake.hint} ${reason}` });
  const owed = mistake.parts?.expected.trim() ?? mistake.expected?.text.trim() ?? '';
  if (
    mistake.cause === 'missing-output' &&
    owed.length > 0 &&
    run.stderr.split('\n').some((line) => line.trim().endsWith(owed))
  )
    return because(
      'Your program prints it on stderr, which is not compared. Print it on standard output.',
    );
  if (mistake.hint.includes('the byte 0xff') && code && findInCode(/\bgetchar\s*\(/, code))
    return because(
      'At the end of the input getchar gives EOF, and EOF printed as a character is that byte.',
    );

  for (const { code: pattern, says } of REASONS.filter(({ shows }) => shows(mistake))) {
    const place = code && findInCode(pattern, code);
    if (place)
      return {
        ...because(`Line ${place.line} of ${place.file} ${says}`),
        source: mistake.cause === 'crash' ? (mistake.source ?? place) : place,
      };
  }
  return mistake;
}

/** The first match outside a comment. */
export function findInCode(pattern: RegExp, code: SourceCode): Mistake['source'] {
  for (const [file, text] of code.sources) {
    const bare = codeOf(text, file);
    for (const { index, 0: found } of text.matchAll(new RegExp(pattern, 'g'))) {
      const isString =
        /^["']/.test(found) && bare.slice(bare.lastIndexOf('\n', index) + 1, index).trim() !== '';
      if (bare[index] !== ' ' || isString)
        return sourceLine(file, text.slice(0, index).split('\n').length, code);
    }
  }
  return undefined;
}
