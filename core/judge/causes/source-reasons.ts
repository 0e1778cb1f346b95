import { isReadDue } from '../compare/difference';
import type { Failure } from '../failure';

/** A beginner's habit that the output alone cannot reveal: how it shows, what it looks like, and the way out. */
interface Habit {
  shows(failure: Failure): boolean;
  code: RegExp;
  /** Another piece of code that it takes. */
  beside?: RegExp;
  advice: string;
}

const causedBy = (cause: Failure['cause']) => (failure: Failure) => failure.cause === cause;

/** The program went on where it should have waited for input. */
const skipsRead = ({ expected, got, detail = '' }: Failure): boolean =>
  (expected !== undefined &&
    isReadDue(expected) &&
    (got?.end !== 'input' || got.text.trimEnd().length > got.column + 2)) ||
  detail.includes('For input string: ""');

const HABITS: Habit[] = [
  {
    shows: (failure) =>
      skipsRead(failure) && (failure.typed ?? []).some((line) => line.trim().includes(' ')),
    code: /cin\s*>>\s*(\w+)\b(?<=\bstring\b[^;]{1,80}\b\1\b[^]{0,500})|scanf\s*\(\s*"%\d*s|\.next\(\)/,
    advice:
      'reads one word, and leaves the rest of the line to the next read. Read the whole line.',
  },
  {
    shows: skipsRead,
    code: /\.next(Int|Double)?\(\)/,
    beside: /\.nextLine\(\)/,
    advice: 'leaves its newline behind, so the next nextLine() returns at once with an empty line.',
  },
  {
    shows: skipsRead,
    code: /scanf\s*\(\s*"%c|cin\s*\.\s*get\s*\(/,
    advice: 'also reads the newline of the answer before. Use scanf(" %c") or cin >>.',
  },
  {
    shows: causedBy('read-before-prompt'),
    code: /scanf\s*\(\s*"[^"]*(\\n| )"/,
    advice: 'ends its format with white space, which makes scanf wait for the next answer too.',
  },
  {
    shows: causedBy('read-before-prompt'),
    code: /readFileSync\(\s*(0|.\/dev\/stdin)|stdin\.read(lines)?\(\)/,
    advice: 'waits for all input at once, which works only with --feed pipe. Read line by line.',
  },
  {
    shows: ({ cause, detail = '' }) => cause === 'crash' && /NoSuchElement/.test(detail),
    code: /\.close\(\)/,
    beside: /new\s+Scanner\s*\(\s*System\.in/,
    advice: 'closes System.in for good, if it closes a Scanner on it.',
  },
  {
    shows: causedBy('not-random'),
    code: /\(int\)\s*Math\.random\(\)\s*\*/,
    advice: 'casts before it multiplies, which always gives 0. Write (int) (Math.random() * n).',
  },
  {
    shows: ({ cause, hint }) => cause === 'number' && hint.includes('rounded'),
    code: /\bfloat\s+\w+\s*[=(;,]|\(float\)/,
    advice: 'uses a float, which keeps only seven digits. Try a double.',
  },
];

/** The failure, with a likely reason from the source added to its hint if there is one. */
export function withHabit(
  failure: Failure | undefined,
  sources: ReadonlyMap<string, string> = new Map(),
): Failure | undefined {
  if (!failure) return undefined;
  for (const { code, beside, advice } of HABITS.filter(({ shows }) => shows(failure))) {
    for (const [file, text] of sources) {
      const at = text.search(code);
      if (at < 0 || beside?.test(text) === false) continue;
      const line = text.slice(0, at).split('\n').length;
      return {
        ...failure,
        hint: `${failure.hint} A likely reason: line ${line} of ${file} ${advice}`,
      };
    }
  }
  return failure;
}
