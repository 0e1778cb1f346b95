// Reasons that the source, or stderr, gives for a mistake.
import { isReadDue } from '../compare/difference';
import { isInText, type Finding } from '../compare/finding';
import { isCredited, type Assessment } from '../key/assessment';
import { strayByte } from '../support/visible';
import type { Evidence, Reason } from './evidence';
import { matchesInCode } from './source-line';

/** How a fault shows, what it looks like, and what it does. */
interface Pattern {
  shows(mistake: Assessment, evidence: Evidence): boolean | undefined;
  code: RegExp;
  says: string;
}

const is =
  (...names: string[]) =>
  ({ finding }: Assessment): boolean =>
    names.includes(isInText(finding) ? finding.change : finding.problem);

/** Whether the printed line has such text and the expected one has none. */
const prints =
  (text: RegExp) =>
  ({ finding }: Assessment): boolean =>
    isInText(finding) && text.test(finding.got.text) && !text.test(finding.want.text);

/** The program went on where it should have waited for input. */
function skipsRead(mistake: Assessment, { run }: Evidence): boolean {
  const { finding } = mistake;
  if (is('read-skipped')(mistake)) return true;
  if (is('crash')(mistake) && run.stderr.includes('For input string: ""')) return true;
  if (isCredited(mistake) || !('want' in finding) || !finding.want || !finding.got) return false;
  const { want, got } = finding;
  const goesOn = want.end === 'input' && want.text !== '' && got.text.startsWith(want.text);
  return (
    (isReadDue(want) || goesOn) &&
    (got.end !== 'input' || got.text.trimEnd().length > got.column + 2)
  );
}

/** The same, just after such a line was typed. */
const skipsReadAfter =
  (typed: RegExp) =>
  (mistake: Assessment, evidence: Evidence): boolean =>
    skipsRead(mistake, evidence) && typed.test(typedBefore(mistake.finding, evidence).trim());

function typedBefore(finding: Finding, { run }: Evidence): string {
  return (isInText(finding) ? run.inputs[finding.turn.index - 1] : run.inputs.at(-1))?.text ?? '';
}

const LEAVES_NEWLINE =
  'leaves its newline behind, so the next nextLine() returns at once with an empty line.';

const PATTERNS: Pattern[] = [
  {
    shows: is('empty'),
    code: /new\s+(java\.io\.)?(Print|File|Buffered)Writer\b(?<!try\s*\([^;{]*)(?![^]*\.(close|flush)\()/,
    says: 'makes a writer that is never closed. Its text reaches the file only when you call close().',
  },
  {
    shows: prints(/\/n/),
    code: /["'][^"'\n]*\/n/,
    says: 'has /n, which is two ordinary characters. A newline is written with a backslash: \\n.',
  },
  {
    shows: prints(/\udcff/),
    code: /\bgetchar\s*\(/,
    says: 'uses getchar, which gives EOF at the end of the input. EOF printed as a character is that byte.',
  },
  {
    shows: ({ verdict }) => verdict !== 'run',
    code: /"[^"\n]*%I64[du]/,
    says: 'has the format %I64d, which only Windows knows. Write %lld.',
  },
  {
    shows: skipsRead,
    code: /\bfflush\s*\(\s*stdin/,
    says: 'calls fflush(stdin), which drops the newline of the answer before only on Windows. Read up to that newline instead.',
  },
  {
    shows: skipsReadAfter(/ /),
    code: /cin\s*>>\s*(\w+)\b(?<=(?:\bstring\b[^;]{1,80}\b\1\b|\bchar\b[^;]{1,80}\b\1\s*\[)[^]{0,500})|scanf\s*\(\s*"%\d*s|\.next\(\)/,
    says: 'reads one word, and leaves the rest of the line to the next read.',
  },
  {
    shows: skipsRead,
    code: /\.next(Int|Double)?\(\)(?=(?:(?!\.next)[^]){0,400}\.nextLine\(\))/,
    says: LEAVES_NEWLINE,
  },
  {
    // In a loop, the next nextLine() may stand above.
    shows: skipsReadAfter(/^[-\d.]+$/),
    code: /\.next(Int|Double)\(\)(?![^;]*;\s*\w+\.nextLine\(\);)(?<=\.nextLine\(\)[^]{0,2000})/,
    says: LEAVES_NEWLINE,
  },
  {
    shows: skipsRead,
    code: /cin\s*>>(?=(?:(?!cin)[^]){0,400}getline\s*\(\s*(std::)?cin)/,
    says: 'leaves its newline behind, so the next getline returns at once with an empty line.',
  },
  {
    shows: skipsRead,
    code: /scanf\s*\(\s*"%c/,
    says: 'also reads the newline of the answer before. Skip it with a space, as in " %c".',
  },
  {
    shows: skipsRead,
    // A bare cin.get() only pauses, or skips that very newline.
    code: /cin\s*\.\s*get\s*\(\s*\w+\s*\)|=\s*(std::)?cin\s*\.\s*get\s*\(/,
    says: 'also reads the newline of the answer before. Read the character with cin >>, which skips it.',
  },
  {
    shows: is('read-early', 'wants-more-input'),
    code: /scanf\s*\(\s*"[^"]*%[^"]*(\\n| )"/,
    says: 'ends its format with white space, which makes scanf wait for the next answer too.',
  },
  {
    shows: is('read-early'),
    code: /readFileSync\(\s*(0|.\/dev\/stdin)|stdin\.read(lines)?\(\)/,
    says: 'waits for all input at once, which works only with --feed pipe. Read line by line.',
  },
  {
    shows: is('read-early'),
    code: /\bwhile\s*\(\s*\w+\.hasNext\w*\(/,
    says: 'calls hasNext, which waits for input too.',
  },
  {
    shows: (mistake, { run }) => is('crash')(mistake) && run.stderr.includes('NoSuchElement'),
    code: /(?<=\b(\w+)\s*=\s*new\s+Scanner\s*\(\s*System\.in[^]{0,3000})\b\1\.close\(\)(?=[^]*\bnew\s+Scanner|[^]*\.next)/,
    says: 'closes System.in for good, along with its Scanner.',
  },
  {
    shows: is('needs-keyboard'),
    code: /new\s+(java\.\w+\.)?(Scanner|InputStreamReader)\s*\(\s*System\.in/,
    says: 'makes a reader on System.in. With two Scanners, the first swallows the input meant for the second. Make one and pass it around.',
  },
  {
    shows: is('needs-keyboard'),
    code: /\.question\(/,
    says: "uses question(), which drops the lines that arrive before it is called. Read the lines with the 'line' event, or with for await.",
  },
  {
    shows: (mistake, { rules }) => is('exit-code')(mistake) && !rules.exit,
    code: /\bexit\s*\(\s*(-?[1-9]|["']|EXIT_FAILURE)/,
    says: 'exits with an error code. End with 0 where the sample ends normally.',
  },
  {
    shows: is('always', 'never', 'repeats'),
    code: /\(int\)\s*Math\.random\(\)\s*\*/,
    says: 'casts before it multiplies, which always gives 0. Write (int) (Math.random() * n).',
  },
];

export function sourceReason(mistake: Assessment, evidence: Evidence): Reason | undefined {
  const { code } = evidence;
  for (const { shows, code: pattern, says } of PATTERNS) {
    const [source, ...more] = code && shows(mistake, evidence) ? matchesInCode(pattern, code) : [];
    if (!source) continue;
    // Of two such lines, either may be the one that ran.
    const { file, line } = source;
    const lines = [
      ...new Set([line, ...more.flatMap((each) => (each.file === file ? each.line : []))]),
    ];
    return {
      name: `line ${line}`,
      says: `Line ${lines.slice(0, 4).join(' or ')} of ${file} ${says}`,
      source: lines.length === 1 ? source : undefined,
    };
  }
  return streamReason(mistake, evidence);
}

function streamReason({ finding }: Assessment, { run, code }: Evidence): Reason | undefined {
  if (!isInText(finding)) return undefined;
  const { want, got } = finding;
  const owed = want.text.slice(want.column).trim();
  const isMissing = finding.change === 'missing' || got.column >= got.text.length;
  if (
    isMissing &&
    /\w/.test(owed) &&
    run.stderr.split('\n').some((line) => line.trim().endsWith(owed))
  )
    return {
      name: 'stderr',
      says: 'Your program prints it on stderr, which is not compared. Print it on standard output.',
    };
  // Text in another code page comes out as stray bytes, or as other letters with accents.
  const isForeign = (text: string): boolean => /[^\0-\x7f]/.test(text);
  const printed = [...got.text.slice(got.column, got.column + 3)];
  const isGarbled =
    printed.some((each) => strayByte(each) !== undefined) ||
    /^[À-ÿ\ufffd]{3}/.test(printed.join(''));
  return isGarbled &&
    isForeign(owed.slice(0, 1)) &&
    code?.literals.some(({ text }) => isForeign(text))
    ? {
        name: 'encoding',
        says: 'Your source file may be saved in another encoding. Save it as UTF-8.',
      }
    : undefined;
}
